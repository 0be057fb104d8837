use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<Vec<i32>>) {
    // Choosing the wrong branch takes a fair number of nodes, so most trees are not small.
    let least = random.pick(&[2, 8, 10, 12]);
    let nodes = random.size(least..=17);
    let wolves = random.pick(&[0.5, 0.6, 0.7, 0.4]);
    let edges = random.binary_tree(nodes);

    // Sheep near the root pay for a few wolves, and sheep at the leaves make wolves worth meeting.
    let mut info = vec![0; nodes];
    for &(parent, child) in &edges {
        let is_leaf = edges.iter().all(|&(other, _)| other != child);
        info[child] = i32::from(random.chance(if parent == 0 || is_leaf { 0.25 } else { wolves }));
    }
    (info, edges.into_iter().map(|(parent, child)| vec![parent as i32, child as i32]).collect())
}
