use crate::support::for_seeds;

fn cheapest_of_every_order(piles: &[i64]) -> i64 {
    let pairs = (0..piles.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let costs = pairs.map(|(a, b)| {
        let mut rest = piles.to_vec();
        rest[a] += piles[b];
        rest.remove(b);
        rest[a] + cheapest_of_every_order(&rest)
    });
    costs.min().unwrap_or(0)
}

#[test]
fn no_order_of_merges_is_cheaper() {
    assert_eq!(merge_cost(&[5, 2, 4, 2]), 25);
    for_seeds(|random| {
        let piles = random.numbers(0..6, 1..10);
        assert_eq!(merge_cost(&piles), cheapest_of_every_order(&piles), "{piles:?}");
    });
}

#[test]
fn each_order_gets_the_box_that_a_scan_finds() {
    for_seeds(|random| {
        let [boxes, orders] = [(); 2].map(|_| random.list(0..8, |random| random.int(0..5) as i32));
        let mut left = boxes.clone();
        let given = orders.iter().map(|&order| {
            let best = (0..left.len()).filter(|&at| left[at] >= order).min_by_key(|&at| left[at]);
            best.map(|at| left.remove(at))
        });
        assert_eq!(assign_boxes(&boxes, &orders), given.collect::<Vec<_>>());
    });
}
