use judge::Random;
use std::collections::HashMap;

/// The site accepts trying every order, so only a full-size tree may have more walks than this.
const MOST_WALKS: u64 = 100_000;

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
    for &(_, child) in edges.iter().rev() {
        if nodes == 17 || walks(&info, &edges, 1, &mut HashMap::new()) <= MOST_WALKS {
            break;
        }
        info[child] = 1;
    }
    (info, edges.into_iter().map(|(parent, child)| vec![parent as i32, child as i32]).collect())
}

/// How many walks go on from the set `visited`, counting the one that stops there.
fn walks(
    info: &[i32],
    edges: &[(usize, usize)],
    visited: usize,
    known: &mut HashMap<usize, u64>,
) -> u64 {
    if let Some(&count) = known.get(&visited) {
        return count;
    }
    let has = |node: usize| visited & (1 << node) != 0;
    let lead: i32 = (0..info.len()).filter(|&node| has(node)).map(|node| 1 - 2 * info[node]).sum();

    let mut count = 1;
    for &(parent, child) in edges {
        if has(parent) && !has(child) && lead > info[child] {
            count += walks(info, edges, visited | (1 << child), known);
        }
    }
    known.insert(visited, count);
    count
}
