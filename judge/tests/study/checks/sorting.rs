use crate::support::for_seeds;

#[test]
fn merged_intervals_cover_the_same_points_and_stand_apart() {
    assert_eq!(merge_intervals(vec![(8, 9), (1, 4), (5, 6), (2, 5)]), [(1, 6), (8, 9)]);
    for_seeds(|random| {
        let spans = random.list(0..5, |random| random.span(12));
        let intervals: Vec<_> = spans.iter().map(|&(a, b)| (a as i32, b as i32)).collect();
        let merged = merge_intervals(intervals.clone());
        for half in 0..=24 {
            let covers = |&(start, end): &(i32, i32)| 2 * start <= half && half <= 2 * end;
            assert_eq!(merged.iter().any(covers), intervals.iter().any(covers), "{intervals:?}");
        }
        assert!(merged.windows(2).all(|pair| pair[0].1 < pair[1].0), "{intervals:?}");
    });
}

#[test]
fn a_players_place_is_the_number_who_go_before() {
    for_seeds(|random| {
        let names = random.list(0..40, |random| random.word(1..3, "ab"));
        let scores: Vec<_> = names.iter().map(|_| random.int(0..3) as i32).collect();
        let key = |player: usize| (-scores[player], names[player].len(), player);
        let order = ranking(&names, &scores);
        for player in 0..names.len() {
            let place = (0..names.len()).filter(|&other| key(other) < key(player)).count();
            assert_eq!(order[place], player, "{names:?} {scores:?}");
        }
    });
}

#[test]
fn a_rank_is_the_number_of_smaller_values() {
    assert_eq!(compress(&[900, -5, 900, 70]), [2, 0, 2, 1]);
    for_seeds(|random| {
        let values = random.numbers(0..9, -5..5);
        let rank = |&value: &i64| (-5..value).filter(|lower| values.contains(lower)).count();
        assert_eq!(compress(&values), values.iter().map(rank).collect::<Vec<_>>());
    });
}
