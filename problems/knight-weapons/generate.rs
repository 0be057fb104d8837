use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32) {
    let number = random.size(1..=100_000);
    // Small numbers have few divisors, so only a low limit matters to them.
    let most = random.pick(&[5, 16, 100]);
    let limit = random.int(2..=most);
    (number as i32, limit, random.int(1..=limit))
}
