use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.size(1..=10_000);
    // These reach both ends of the road, and include cars that leave where they enter.
    if random.chance(0.4) {
        let routes = random.intervals(count, -30_000..=30_000);
        return routes.into_iter().map(|(entry, exit)| vec![entry, exit]).collect();
    }

    // Short trips on a crowded stretch touch, nest and overlap in chains, and need many cameras.
    let span = count as i32 * random.pick(&[1, 2, 6]);
    let start = random.pick(&[-span / 2, -30_000, 30_000 - span]);
    let longest = random.pick(&[3, 6, 12]);
    random.vec(count, |r| {
        let entry = r.int(start..=start + span - 1);
        vec![entry, (entry + r.int(1..=longest)).min(30_000)]
    })
}
