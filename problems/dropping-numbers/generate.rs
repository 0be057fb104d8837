use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<i32>) {
    let nodes = random.size(2..=101);
    let drops = random.size(1..=10_000);
    // All ones or all threes put a leaf's sum at an end of what its hits allow.
    let numbers = random.pick(&[1..=3, 2..=3, 3..=3, 1..=2, 1..=1]);
    let is_spoiled = random.chance(0.25);

    // A child may have a lower number than its parent, and the edges come in any order.
    let mut labels: Vec<usize> = (0..nodes).collect();
    random.shuffle(&mut labels[1..]);
    let mut children = vec![Vec::new(); nodes];
    let mut edges = Vec::new();
    for (parent, child) in random.tree(nodes) {
        children[labels[parent]].push(labels[child]);
        edges.push(vec![labels[parent] as i32 + 1, labels[child] as i32 + 1]);
    }
    random.shuffle(&mut edges);
    for siblings in &mut children {
        siblings.sort_unstable();
    }

    // Playing the game gives a target that can be met. A short game leaves some leaves at 0.
    let mut visits = vec![0; nodes];
    let mut target = vec![0; nodes];
    for _ in 0..drops {
        let mut node = 0;
        while !children[node].is_empty() {
            visits[node] += 1;
            node = children[node][(visits[node] - 1) % children[node].len()];
        }
        visits[node] += 1;
        if visits[node] > 100 {
            break;
        }
        target[node] = (target[node] + random.int(numbers.clone())).min(100);
    }

    // One changed leaf makes the game just impossible, or just still possible.
    if is_spoiled {
        let leaves: Vec<usize> = (0..nodes).filter(|&node| children[node].is_empty()).collect();
        let leaf = random.pick(&leaves);
        let sum = target[leaf];
        let least = i32::from(target.iter().sum::<i32>() == sum);
        target[leaf] = random.pick(&[sum + 1, sum / 3, 0, sum + 4]).clamp(least, 100);
    }
    (edges, target)
}
