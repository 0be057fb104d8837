use crate::support::{for_seeds, is_distinct, sequences, subsets};

#[test]
fn pruning_loses_no_board() {
    for n in 1..=5 {
        let is_safe = |cols: &&Vec<usize>| {
            let line = |slope: i32| (0..n).map(move |row| cols[row] as i32 + slope * row as i32);
            [-1, 0, 1].into_iter().all(|slope| is_distinct(&line(slope).collect::<Vec<_>>()))
        };
        let count = sequences(n, n).iter().filter(is_safe).count();
        assert_eq!(count_queens(n, &mut Vec::new()), count as u64);
    }
    assert_eq!(count_queens(8, &mut Vec::new()), 92);
}

#[test]
fn the_masks_are_all_the_subsets() {
    for_seeds(|random| {
        let (numbers, target) = (random.numbers(0..7, -3..4), random.int(-4..5));
        let sums = subsets(&numbers).into_iter().map(|subset| subset.iter().sum::<i64>());
        assert_eq!(count_subsets(&numbers, target), sums.filter(|&sum| sum == target).count());
    });
}

/// Both players' final scores, when each plays for their own.
fn play(cards: &[i64], player: usize, scores: [i64; 2]) -> [i64; 2] {
    let ends = [cards.split_first(), cards.split_last()].into_iter().flatten();
    let results = ends.map(|(card, rest)| {
        let mut scores = scores;
        scores[player] += card;
        play(rest, 1 - player, scores)
    });
    results.max_by_key(|scores| scores[player]).unwrap_or(scores)
}

#[test]
fn the_lead_is_that_of_two_selfish_players() {
    for_seeds(|random| {
        let cards = random.numbers(0..8, -3..10);
        let [first, second] = play(&cards, 0, [0, 0]);
        assert_eq!(best_lead(&cards), first - second, "{cards:?}");
    });
}
