use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    let n = random.size(1..=200);
    // A tree that has lost a few links falls into long, shuffled pieces. Further links make rings.
    let kept = random.pick(&[0.8, 0.5, 0.95, 1.0, 0.0]);
    let extra = random.pick(&[0.0, 0.0, 0.5 / n as f64, 1.5 / n as f64, 0.9]);

    let tree = random.tree(n);
    let mut computers = random.symmetric(n, 1, |r| i32::from(r.chance(extra)));
    for (a, b) in tree {
        if random.chance(kept) {
            computers[a][b] = 1;
            computers[b][a] = 1;
        }
    }
    (n as i32, computers)
}
