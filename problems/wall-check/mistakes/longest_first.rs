//! WRONG: it sends the friends round the wall in one order, the longest walk first.
//!
//! Those are the right friends to send, but a short stretch may lie between two long ones.

pub fn solution(n: i32, weak: Vec<i32>, dist: Vec<i32>) -> i32 {
    let mut two_laps = weak.clone();
    two_laps.extend(weak.iter().map(|spot| spot + n));
    // The mistake: the other orders are never tried.
    let mut dist = dist;
    dist.sort_unstable_by(|a, b| b.cmp(a));

    let mut counts = Vec::new();
    for first in 0..weak.len() {
        let mut spots = &two_laps[first..first + weak.len()];
        for (sent, length) in (1..).zip(&dist) {
            let end = spots[0] + length;
            spots = &spots[spots.partition_point(|&spot| spot <= end)..];
            if spots.is_empty() {
                counts.push(sent);
                break;
            }
        }
    }
    counts.into_iter().min().unwrap_or(-1)
}
