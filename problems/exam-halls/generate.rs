use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>, Vec<Vec<i32>>) {
    let crowds = random.pick(&[1..=3, 1..=20, 1..=10_000, 1..=10_000, 9990..=10_000]);
    // With many groups the answer is mostly just the largest hall.
    let groups = random.pick(&["few", "few", "some", "some", "any"]);
    let least = random.pick(&[1, 1, 6]);
    let n = random.size(1..=10_000).max(least);
    let edges = random.binary_tree(n);
    let k = match groups {
        "few" => random.int(n.min(2)..=n.min(3 + n / 200)),
        "some" => random.int(n.div_ceil(6)..=n.div_ceil(2)),
        _ => random.int(1..=n),
    };

    // Any hall may be the root, and an only child may be on either side.
    let mut names: Vec<usize> = (0..n).collect();
    random.shuffle(&mut names);
    let mut links = vec![Vec::new(); n];
    for (parent, child) in edges {
        links[names[parent]].push(names[child] as i32);
    }
    for pair in &mut links {
        pair.resize(2, -1);
        random.shuffle(pair);
    }
    (k as i32, random.vec(n, |r| r.int(crowds.clone())), links)
}
