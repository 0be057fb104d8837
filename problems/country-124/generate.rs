use judge::Random;

const MOST: i32 = 50_000_000;

pub fn generate(random: &mut Random) -> i32 {
    let power = |random: &mut Random| 3_i32.pow(random.int(1..=16));
    let n = match random.pick(&["growing", "growing", "any", "any", "new length", "round"]) {
        "growing" => random.amount(1..=MOST),
        "any" => random.int(1..=MOST),
        // Half of a power of 3 is written with ones alone.
        "new length" => power(random) / 2 + random.int(-2..=2),
        // Zeros in base 3 make one borrow lead to the next.
        _ => power(random) + random.pick(&[0, 1]) * power(random) + random.int(-1..=1),
    };
    n.clamp(1, MOST)
}
