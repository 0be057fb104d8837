use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    let n = random.size(2..=20_000);
    let most = random.size(n - 1..=50_000);
    // A tree is at its deepest. Further edges make ties and detours, where a depth-first search errs.
    let count = random.pick(&[most, most, most, n - 1, (n + 1).min(most)]);
    let edges = random.graph(n, count).into_iter();
    (n as i32, edges.map(|(a, b)| vec![a as i32 + 1, b as i32 + 1]).collect())
}
