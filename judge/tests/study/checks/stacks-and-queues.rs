use crate::support::{for_seeds, sequences};

#[test]
fn balanced_brackets_vanish_pair_by_pair() {
    for picks in (0..=6).flat_map(|length| sequences(4, length)) {
        let brackets: String = picks.iter().map(|&pick| ['(', ')', '[', ']'][pick]).collect();
        let rest =
            (0..3).fold(brackets.clone(), |rest, _| rest.replace("()", "").replace("[]", ""));
        assert_eq!(is_balanced(&brackets), rest.is_empty(), "{brackets}");
    }
}

#[test]
fn the_stack_finds_what_a_scan_finds() {
    assert_eq!(next_greater(&[5, 2, 1, 4, 6]), [Some(4), Some(3), Some(3), Some(4), None]);
    for_seeds(|random| {
        let numbers = random.list(0..10, |random| random.int(0..5) as i32);
        let scan = |at: usize| (at..numbers.len()).find(|&later| numbers[later] > numbers[at]);
        assert_eq!(next_greater(&numbers), (0..numbers.len()).map(scan).collect::<Vec<_>>());
    });
}

#[test]
fn people_leave_the_queue_as_they_leave_a_circle() {
    for_seeds(|random| {
        let (n, k) = (random.size(0..10), random.size(1..12));
        let (mut circle, mut at): (Vec<_>, _) = ((1..=n).collect(), 0);
        let order = (0..n).map(|_| {
            at = (at + k - 1) % circle.len();
            circle.remove(at)
        });
        assert_eq!(leaving_order(n, k), order.collect::<Vec<_>>());
    });
}

#[test]
fn the_links_skip_just_the_removed_items() {
    for_seeds(|random| {
        let n = random.size(1..7);
        let (mut links, mut removed) = (Links::new(n), Vec::new());
        for item in random.list(0..20, |random| random.size(1..n + 1)) {
            if removed.contains(&item) {
                links.restore(removed.pop().unwrap());
            } else {
                links.remove(item);
                removed.push(item);
            }
            let ring: Vec<_> = (0..=n).filter(|it| !removed.contains(it)).chain([0]).collect();
            for pair in ring.windows(2) {
                assert_eq!([links.prev[pair[1]], links.next[pair[0]]], pair, "{n} {removed:?}");
            }
        }
    });
}
