use judge::Random;

const MOST_LEVELS: usize = 1000;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let shape = random.pick(&["any", "any", "any", "balanced", "zigzag", "left", "right"]);
    let most = if matches!(shape, "any" | "balanced") { 10_000 } else { MOST_LEVELS };
    let count = random.size(1..=most);

    // Each stretch of nodes, from left to right, is a subtree that still needs its root.
    let mut depths = vec![0; count];
    let mut stretches = vec![(0..count, 0)];
    while let Some((nodes, depth)) = stretches.pop() {
        if nodes.is_empty() {
            continue;
        }
        let (first, last) = (nodes.start, nodes.end - 1);
        let root = match shape {
            "left" => last,
            "right" => first,
            "zigzag" => [first, last][depth % 2],
            "any" if depth < MOST_LEVELS / 2 => random.int(first..=last),
            _ => (first + last) / 2,
        };
        depths[root] = depth;
        stretches.push((first..root, depth + 1));
        stretches.push((root + 1..nodes.end, depth + 1));
    }

    let levels = depths.iter().max().expect("there is a node") + 1;
    let mut xs: Vec<i32> = random.distinct(count, 0..=100_000);
    let mut ys: Vec<i32> = random.distinct(levels, 0..=100_000);
    xs.sort_unstable();
    ys.sort_unstable_by(|a, b| b.cmp(a));

    let mut nodes: Vec<Vec<i32>> = (0..count).map(|at| vec![xs[at], ys[depths[at]]]).collect();
    random.shuffle(&mut nodes);
    nodes
}
