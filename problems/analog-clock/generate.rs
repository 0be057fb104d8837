use judge::Random;

const LAST_SECOND: i32 = 24 * 3600 - 1;

pub fn generate(random: &mut Random) -> (i32, i32, i32, i32, i32, i32) {
    let first = moment(random);
    let second = if random.chance(0.4) { first + random.int(-130..=130) } else { moment(random) };
    let start = first.min(second).clamp(0, LAST_SECOND - 1);
    let end = first.max(second).clamp(start + 1, LAST_SECOND);
    (start / 3600, start / 60 % 60, start % 60, end / 3600, end / 60 % 60, end % 60)
}

/// A second of the day, often at or beside one in which hands meet or pass the 12.
fn moment(random: &mut Random) -> i32 {
    let near = match random.pick(&["any", "hour", "twelve", "minute", "minute hand", "hour hand"]) {
        "any" => random.int(0..=LAST_SECOND),
        "hour" => random.int(0..=24) * 3600,
        "twelve" => random.int(0..=2) * 43_200,
        "minute" => random.int(0..=1439) * 60,
        "minute hand" => random.int(0..=24 * 59) * 3600 / 59,
        _ => random.int(0..=2 * 719) * 43_200 / 719,
    };
    near + random.pick(&[0, 0, 1, -1])
}
