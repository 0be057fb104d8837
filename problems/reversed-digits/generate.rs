use judge::Random;

pub fn generate(random: &mut Random) -> i64 {
    if random.chance(0.1) {
        return random.int(1..=10_000_000_000);
    }
    // Only numbers of ten digits pass 32 bits, so that length comes up most.
    let length = random.pick(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]);
    let digits = random.pick(&["0123456789", "0123456789", "0019"]);
    let text = random.string(1, "123456789") + &random.string(length - 1, digits);
    text.parse().unwrap()
}
