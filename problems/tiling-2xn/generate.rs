use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    match random.pick(&["growing", "growing", "middling", "middling", "middling", "any"]) {
        "growing" => random.amount(1..=60_000),
        "middling" => random.int(1..=3000),
        _ => random.int(1..=60_000),
    }
}
