use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let most = random.pick(&[100, 3000, 3000, 20_000, 20_000, 20_000, 1_000_000]);
    let n = random.int(3..=most);
    // Every odd n has the answer 2, so most are made even.
    if random.chance(0.8) {
        return n + n % 2;
    }
    n
}
