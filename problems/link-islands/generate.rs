use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    // It takes a few islands for two large groups to meet, which is where a union goes wrong.
    let least = random.pick(&[1, 2, 4, 6]);
    let n = random.size(least..=100);
    // In a tree every bridge is needed, however dear. In a dense graph most would close a cycle.
    let all_pairs = n * (n - 1) / 2;
    let most = random.pick(&[all_pairs, all_pairs, all_pairs.min(2 * n), all_pairs.min(n + 1)]);
    let count = random.size(n - 1..=most);

    // The site gives no range. This one is low enough for any usual stand-in for infinity.
    let dearest = random.pick(&[3, 20, 100, 10_000]);
    let is_sorted = random.chance(0.2);

    let mut costs = Vec::new();
    for (a, b) in random.graph(n, count) {
        let (a, b) = if is_sorted { (a.min(b), a.max(b)) } else { (a, b) };
        costs.push(vec![a as i32, b as i32, random.int(1..=dearest)]);
    }
    if is_sorted {
        costs.sort_unstable();
    }
    (n as i32, costs)
}
