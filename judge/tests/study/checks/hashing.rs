use crate::support::for_seeds;

#[test]
fn pairs_are_counted_as_by_two_loops() {
    assert_eq!(count_pairs(&[2, 4, 2, 3, 4], 6), 4);
    for_seeds(|random| {
        let (numbers, target) = (random.numbers(0..10, -3..4), random.int(-4..5));
        let pairs = (0..numbers.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let count = pairs.filter(|&(a, b)| numbers[a] + numbers[b] == target).count();
        assert_eq!(count_pairs(&numbers, target), count as i64, "{numbers:?} {target}");
    });
}

#[test]
fn a_group_has_the_words_with_as_many_of_each_letter() {
    for_seeds(|random| {
        let words = random.list(0..8, |random| random.word(0..4, "ab"));
        let counts = |word: &str| ['a', 'b'].map(|letter| word.matches(letter).count());
        let like = |word: &String| {
            words.iter().filter(|other| counts(other) == counts(word)).cloned().collect()
        };
        let mut groups: Vec<Vec<String>> = words.iter().map(like).collect();
        groups.sort();
        groups.dedup();
        assert_eq!(group_anagrams(&words), groups);
    });
}
