use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (cheapest, dearest) = random.pick(&[(1, 20), (1, 300), (1, 100_000), (80_000, 100_000)]);
    // A price near what tickets save makes a bundle worth buying only beside, or without, another.
    let spread = dearest - cheapest;
    let highest_price = random.pick(&[spread / 4, spread / 2, spread / 2, spread, 0, 1_000_000]);
    let most_tickets = random.pick(&[1, 2, 3, 6, 19]);
    let n = random.size(2..=16);
    let k = random.int(1..=most_tickets);
    // Tickets for the last few stages pile up beyond what can be used.
    let first_target = random.pick(&[2, 2, n - 1, n]);

    let cost = random.vec(n, |r| {
        let mut row: Vec<i32> = r.unique(n, |r| r.int(cheapest..=dearest));
        row.sort_unstable();
        row.reverse();
        row
    });
    let mut hint = Vec::new();
    for stage in 1..n {
        let mut bundle = vec![random.int(0..=highest_price)];
        bundle.extend(random.vec(k, |r| r.int(first_target.max(stage + 1)..=n) as i32));
        hint.push(bundle);
    }
    (cost, hint)
}
