use crate::support::for_seeds;

#[test]
fn halving_finds_what_trying_each_length_finds() {
    assert_eq!(longest_piece(&[8, 7, 5], 5), 3);
    for_seeds(|random| {
        let (cables, wanted) = (random.numbers(1..5, 1..20), random.int(1..15));
        let works = |length: &i64| cables.iter().map(|it| it / length).sum::<i64>() >= wanted;
        let longest = (1..20).rfind(works).unwrap_or(0);
        assert_eq!(longest_piece(&cables, wanted), longest, "{cables:?} {wanted}");
    });
}

#[test]
fn the_bounds_enclose_the_items_between() {
    for_seeds(|random| {
        let mut sorted = random.numbers(0..12, 0..6);
        sorted.sort();
        let (low, high) = (random.int(-1..7), random.int(-1..7));
        let count = sorted.iter().filter(|&item| (low..=high).contains(item)).count();
        assert_eq!(count_between(&sorted, low, high), count, "{sorted:?} {low} {high}");
    });
}
