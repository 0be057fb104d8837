use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    // Nearly every cut of a tiny tree is a good one, so many trees start larger.
    let least = random.pick(&[2, 2, 8]);
    let n = random.size(least..=100);
    let is_sorted = random.chance(0.3);

    // The numbers mostly say nothing of the shape: tower 1 may be a leaf, and the smaller end of a
    // wire need not be the parent.
    let mut towers: Vec<i32> = (1..=n as i32).collect();
    let edges = random.tree(n);
    if random.chance(0.8) {
        random.shuffle(&mut towers);
    }

    let ends = edges.into_iter().map(|(a, b)| (towers[a], towers[b]));
    let mut wires: Vec<Vec<i32>> = ends.map(|(a, b)| vec![a.min(b), a.max(b)]).collect();
    if is_sorted {
        wires.sort_unstable();
    }
    (n as i32, wires)
}
