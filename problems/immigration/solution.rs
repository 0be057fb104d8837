//! 입국심사: turn the question around. In `t` minutes a desk serves `t / time` people, so "is `t`
//! enough?" is one sum, and its answer only ever turns from no to yes. Binary search finds where.
//!
//! Time O(desks × log(n × fastest time)), memory O(1).

pub fn solution(n: i32, times: Vec<i32>) -> i64 {
    let people = i64::from(n);
    let fastest = times.iter().copied().min().map_or(0, i64::from);
    // The fastest desk alone is enough. With this bound no desk serves more than n people, so the
    // sum stays below 10⁹ × 10⁵.
    let (mut too_short, mut enough) = (0, fastest * people);
    while enough - too_short > 1 {
        let minutes = too_short + (enough - too_short) / 2;
        let served: i64 = times.iter().map(|&time| minutes / i64::from(time)).sum();
        if served >= people {
            enough = minutes;
        } else {
            too_short = minutes;
        }
    }
    enough
}
