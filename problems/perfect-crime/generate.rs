use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, i32, i32) {
    let style = random.pick(&["any", "any", "heavy", "few kinds", "light for B"]);
    let limits = random.pick(&["safe", "close", "close", "any"]);
    let count = random.size(1..=40);
    let kinds = random.vec(3, |r| vec![r.int(1..=3), r.int(1..=3)]);
    let info: Vec<Vec<i32>> = random.vec(count, |r| match style {
        "any" => vec![r.pick(&[1, 2, 3]), r.pick(&[1, 2, 3])],
        // With no item of one trace to fill a gap, greedy choices go wrong most often.
        "heavy" => vec![r.pick(&[2, 3]), r.pick(&[2, 3])],
        "few kinds" => r.pick(&kinds),
        _ => vec![r.int(1..=3), 1],
    });

    let all_by_a: i32 = info.iter().map(|item| item[0]).sum();
    let all_by_b: i32 = info.iter().map(|item| item[1]).sum();
    let m = random.int(1..=all_by_b + 1).min(120);
    // A's share of the traces is about the share that B has no room for.
    let estimate = all_by_a * (all_by_b + 1 - m) / all_by_b;
    let (n, m) = match limits {
        "safe" => (all_by_a + 1, m),
        "close" => (estimate + random.int(-2..=2), m),
        _ => (random.int(1..=120), random.pick(&[m, m, 120])),
    };
    (info, n.clamp(1, 120), m)
}
