use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(1..=100_000);
    // Short numbers are often the start of longer ones, which is where orders go wrong.
    random.vec(count, |r| {
        let most = r.pick(&[9, 99, 1000]);
        r.int(0..=most)
    })
}
