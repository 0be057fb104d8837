use judge::Random;

/// The hard numbers have fives beside fours and sixes, or nines that pass a carry on.
const DIGITS: [&str; 6] = ["0123456789", "456", "45", "4559", "0599", "34567"];

pub fn generate(random: &mut Random) -> i32 {
    if random.chance(0.2) {
        return random.int(1..=100_000_000);
    }
    let digits = random.pick(&DIGITS);
    let length = random.size(1..=8);
    let storey: i32 = random.string(length, digits).parse().expect("eight digits fit an i32");
    storey.max(1)
}
