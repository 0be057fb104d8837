use crate::support::{for_seeds, subsets};

#[test]
fn no_set_of_meetings_is_larger() {
    assert_eq!(most_meetings(vec![(1, 4), (3, 5), (4, 7), (0, 8), (7, 9)]), 3);
    for_seeds(|random| {
        let spans = random.list(0..7, |random| random.span(7));
        let meetings: Vec<_> = spans.iter().map(|&(a, b)| (a as i32, b as i32)).collect();
        let fits = |set: &&Vec<(i32, i32)>| {
            (0..set.len())
                .all(|at| set[..at].iter().all(|it| it.1 <= set[at].0 || set[at].1 <= it.0))
        };
        let most = subsets(&meetings).iter().filter(fits).map(Vec::len).max();
        assert_eq!(Some(most_meetings(meetings.clone())), most, "{meetings:?}");
    });
}
