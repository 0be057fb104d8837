use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<Vec<i32>>, i32) {
    let n = random.size(2..=100);
    // The site accepts replaying all 3^k orders, which is slow on a large tree with many turns.
    // So only the largest tree has both. Few turns also keep the virus from reaching every node.
    let k = match n {
        100 => 10,
        21.. => random.int(1..=7),
        _ => random.int(1..=n as i32 / 2),
    };
    let labels: Vec<i32> = random.distinct(n, 1..=n as i32);
    let kinds = random.pick(&[&[1, 2, 3][..], &[1, 2, 3], &[1, 2, 3], &[1, 2], &[2, 3]]);
    let changes_often = random.chance(0.5);

    let mut kind_above = vec![0; n];
    let mut tree = random.tree(n);
    tree.sort_unstable();
    let mut edges = Vec::new();
    for (parent, child) in tree {
        let kind =
            random.until(|r| r.pick(kinds), |&kind| !changes_often || kind != kind_above[parent]);
        kind_above[child] = kind;
        let (x, y) = (labels[parent], labels[child]);
        edges.push(vec![x.min(y), x.max(y), kind]);
    }
    random.shuffle(&mut edges);
    (n as i32, random.pick(&labels), edges, k)
}
