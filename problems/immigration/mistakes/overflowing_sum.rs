//! WRONG: the `i64` sum overflows. The slowest desk gives the obvious upper bound, 10¹⁸, and that
//! fits in `i64`. But at such a time each fast desk serves some 10¹⁸ people, and a few add up to
//! more than `i64` holds.
//!
//! With 10⁹ people, twenty desks of 1 minute and one of 10⁹, the answer is 50000000. This panics
//! in `sum`.

pub fn solution(n: i32, times: Vec<i32>) -> i64 {
    let people = i64::from(n);
    // The mistake: `max` where `min` would do.
    let slowest = times.iter().copied().max().map_or(0, i64::from);
    let (mut too_short, mut enough) = (0, slowest * people);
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
