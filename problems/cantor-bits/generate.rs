use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i64, i64) {
    // Most of a long string is zeros, so a random place would nearly always give 0.
    let middle_odds = random.pick(&[0.0, 0.0, 0.0, 0.1]);
    let stretch = random.pick(&[1, 1, 5, 25]);
    let wanted = stretch * random.size(1..=10_000_000 / stretch);
    let shortest_fitting = (1..20).find(|&n| 5_usize.pow(n) >= wanted).unwrap_or(20);
    let n: u32 = random.int(shortest_fitting..=20);
    let length = wanted as i64;

    let mut anchor = 0;
    for _ in 0..n {
        let part = if random.chance(middle_odds) { 2 } else { random.pick(&[0, 1, 3, 4]) };
        anchor = 5 * anchor + part;
    }
    // Often the range meets the border between two parts of some level.
    if random.chance(0.6) {
        let part_length = 5_i64.pow(random.int(0..=n));
        anchor = (anchor / part_length + random.int(0..=1)) * part_length;
    }
    let skipped = (anchor - random.int(0..=length)).clamp(0, 5_i64.pow(n) - length);
    (n as i32, skipped + 1, skipped + length)
}
