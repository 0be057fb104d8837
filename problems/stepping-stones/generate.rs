use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>, i32) {
    let count = random.size(1..=50_000);
    // Removing every rock makes the answer the whole distance. Removing most of them makes it too
    // large to count up to.
    let n = match random.pick(&["any", "any", "any", "half", "most"]) {
        "any" => random.int(1..=count),
        "half" => count.div_ceil(2),
        _ => count - random.int(0..=(count - 1).min(3)),
    };

    // Anywhere on the way, or in a crowd near the start or the goal.
    if random.chance(0.3) {
        let distance = random.amount(count as i32 + 1..=1_000_000_000);
        return (distance, random.distinct(count, 1..=distance - 1), n as i32);
    }

    // Built from the gaps, so the last is as often the shortest as any other. Where many are equal,
    // the number of removals jumps past n.
    let widest = random.pick(&[3, 10, 100, 1_000_000_000 / (count as i32 + 1)]);
    let mut place = 0;
    let mut rocks = random.vec(count, |r| {
        place += r.int(1..=widest);
        place
    });
    let distance = place + random.int(1..=widest);
    random.shuffle(&mut rocks);
    (distance, rocks, n as i32)
}
