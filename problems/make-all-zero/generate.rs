use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<Vec<i32>>) {
    let nodes = random.size(2..=300_000);
    // Weights come in opposite pairs, since random ones would hardly ever add up to zero.
    let half = random.vec(nodes / 2, |r| r.int(-1_000_000..=1_000_000));
    let mut a: Vec<i32> = half.iter().copied().chain(half.iter().map(|weight| -weight)).collect();
    a.resize(nodes, 0);
    // Sorted, the two signs lie far apart, and the sums are at their largest.
    if random.chance(0.3) {
        a.sort();
    }
    if random.chance(0.1) {
        a[0] = random.int(-1_000_000..=1_000_000);
    }
    // Each node hangs from one of the `reach` nodes before it: 1 makes a chain.
    let reach = random.pick(&[1, 3, 300_000]);
    let edge = |node: i32| {
        let parent = random.int((node - reach).max(0)..=node - 1);
        random.pick(&[[parent, node], [node, parent]]).to_vec()
    };
    let mut edges: Vec<Vec<i32>> = (1..nodes as i32).map(edge).collect();
    random.shuffle(&mut edges);
    (a, edges)
}
