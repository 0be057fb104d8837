use crate::support::for_seeds;

#[test]
fn a_pair_is_found_whenever_there_is_one() {
    assert_eq!(pair_with_sum(&[1, 3, 4, 6, 9], 9), Some((1, 3)));
    for_seeds(|random| {
        let (mut sorted, target) = (random.numbers(0..8, -5..6), random.int(-6..7));
        sorted.sort();
        let pairs = (0..sorted.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let right: Vec<_> = pairs.filter(|&(a, b)| sorted[a] + sorted[b] == target).collect();
        let found = pair_with_sum(&sorted, target);
        assert!(found.map_or(right.is_empty(), |it| right.contains(&it)), "{sorted:?} {target}");
    });
}

fn best_sum(numbers: &[i64], width: usize) -> i64 {
    numbers.windows(width).map(|window| window.iter().sum()).max().unwrap()
}

#[test]
fn no_stretch_is_shorter() {
    assert_eq!(shortest_stretch(&[2, 3, 1, 4, 3], 7), Some(2));
    assert_eq!(shortest_stretch(&[1, -3, 5], 5), None, "the page's look-alike fails");
    for_seeds(|random| {
        let (numbers, target) = (random.numbers(0..10, 0..6), random.int(1..15));
        let shortest = (1..=numbers.len()).find(|&width| best_sum(&numbers, width) >= target);
        assert_eq!(shortest_stretch(&numbers, target), shortest, "{numbers:?} {target}");
    });
}

#[test]
fn sliding_gives_what_adding_each_window_gives() {
    for_seeds(|random| {
        let numbers = random.numbers(1..10, -9..10);
        let width = random.size(1..numbers.len() + 1);
        assert_eq!(best_window(&numbers, width), best_sum(&numbers, width), "{numbers:?} {width}");
    });
}
