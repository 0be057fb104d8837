use crate::support::{for_seeds, subsets};

/// The length of every sequence of these parts that adds up to `total`.
fn lengths(parts: &[usize], total: usize) -> Vec<usize> {
    if total == 0 {
        return vec![0];
    }
    let fitting = parts.iter().filter(|&&part| part <= total);
    fitting.flat_map(|part| lengths(parts, total - part)).map(|length| length + 1).collect()
}

#[test]
fn the_table_and_the_memo_agree_with_every_sequence() {
    let traced = (0..=6).map(|amount| fewest_coins(&[1, 3, 4], amount).unwrap());
    assert_eq!(traced.collect::<Vec<_>>(), [0, 1, 2, 1, 1, 2, 2]);
    for_seeds(|random| {
        let (parts, total) = (random.list(0..4, |random| random.size(1..6)), random.size(0..9));
        let lengths = lengths(&parts, total);
        assert_eq!(fewest_coins(&parts, total), lengths.iter().copied().min(), "{parts:?} {total}");
        assert_eq!(count_ways(total, &parts, &mut vec![None; total + 1]), lengths.len() as u64);
    });
}

#[test]
fn a_large_count_is_reduced() {
    let fibonacci = (0..150).fold((1_u128, 1), |(a, b), _| (b, a + b)).0;
    assert_eq!(count_ways(150, &[1, 2], &mut [None; 151]) as u128, fibonacci % 1_000_000_007);
}

#[test]
fn no_subset_that_fits_is_worth_more() {
    for_seeds(|random| {
        let items = random.list(0..7, |random| (random.size(0..7), random.int(0..10)));
        let capacity = random.size(0..14);
        let mut sets = subsets(&items);
        sets.retain(|set| set.iter().map(|item| item.0).sum::<usize>() <= capacity);
        let best = sets.iter().map(|set| set.iter().map(|item| item.1).sum()).max();
        assert_eq!(Some(knapsack(&items, capacity)), best, "{items:?} {capacity}");
    });
}
