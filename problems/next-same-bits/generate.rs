use judge::Random;

const MOST: i32 = 1_000_000;

pub fn generate(random: &mut Random) -> i32 {
    match random.pick(&["growing", "any", "any", "run"]) {
        "growing" => random.amount(1..=MOST),
        "any" => random.int(1..=MOST),
        _ => random.until(ending_in_a_run, |&n| n <= MOST),
    }
}

/// The lowest run of ones decides the answer. With nothing above it, the answer is a digit longer.
fn ending_in_a_run(random: &mut Random) -> i32 {
    let ones: u32 = random.int(1..=19);
    let zeros: u32 = random.int(0..=20 - ones);
    let above = if random.chance(0.5) { random.int(0..=MOST >> (ones + zeros + 1)) } else { 0 };
    ((above << (ones + 1)) + (1 << ones) - 1) << zeros
}
