use crate::support::{for_seeds, is_distinct, sequences};

#[test]
fn permutations_and_combinations_are_the_sequences_of_their_kind() {
    for (n, k) in (0..5).flat_map(|n| (0..6).map(move |k| (n, k))) {
        let items: Vec<usize> = (0..n).collect();
        let mut expected = sequences(n, k);

        let mut found = Vec::new();
        permutations(&items, k, &mut Vec::new(), &mut |picked| found.push(picked.to_vec()));
        expected.retain(|picks| is_distinct(picks));
        assert_eq!(found, expected);

        found.clear();
        combinations(&items, k, &mut Vec::new(), &mut |picked| found.push(picked.to_vec()));
        expected.retain(|picks| picks.is_sorted());
        assert_eq!(found, expected);
    }
}

#[test]
fn stepping_visits_each_different_order_once() {
    for length in 0..6 {
        let all = sequences(3, length);
        let counts = |items: &[usize]| [0, 1].map(|n| items.iter().filter(|&&it| it == n).count());
        for first in all.iter().filter(|items| items.is_sorted()) {
            let (mut items, mut found) = (first.clone(), vec![first.clone()]);
            while next_permutation(&mut items) && found.len() <= all.len() {
                found.push(items.clone());
            }
            let orders = all.iter().filter(|other| counts(other) == counts(first));
            assert_eq!(found, orders.cloned().collect::<Vec<_>>());
        }
    }
}

#[test]
fn gcd_and_lcm_are_what_a_search_finds() {
    for_seeds(|random| {
        let (a, b) = (random.int(1..40) as u64, random.int(1..40) as u64);
        assert_eq!(Some(gcd(a, b)), (1..=a).rfind(|it| a % it == 0 && b % it == 0));
        assert_eq!(Some(lcm(a, b)), (1..).find(|it| it % a == 0 && it % b == 0));
    });
}

#[test]
fn squaring_gives_what_multiplying_gives() {
    assert_eq!(pow_mod(5, 0, 1), 0);
    for_seeds(|random| {
        let [base, exponent, modulus] =
            [0..i64::MAX, 0..40, 1..4_000_000_001].map(|range| random.int(range) as u64);
        let power = (0..exponent).fold(1, |power, _| power * (base % modulus) % modulus);
        assert_eq!(pow_mod(base, exponent, modulus), power % modulus);
    });
}
