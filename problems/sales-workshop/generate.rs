use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<Vec<i32>>) {
    let amounts = random.pick(&[0..=3, 1..=9, 1..=30, 0..=10_000, 0..=10_000, 9990..=10_000]);
    let count = random.size(2..=300_000);
    let edges = random.tree(count);
    let mut sales = random.vec(count, |r| r.int(amounts.clone()));

    // The answer must be above 0, so one team has nobody who can go for free.
    let (costly_leader, _) = random.pick(&edges);
    for &(leader, member) in &edges {
        if leader == costly_leader {
            sales[leader] = sales[leader].max(1);
            sales[member] = sales[member].max(1);
        }
    }

    let links = edges.iter().map(|&(leader, member)| vec![leader as i32 + 1, member as i32 + 1]);
    (sales, links.collect())
}
