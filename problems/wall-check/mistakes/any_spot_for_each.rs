//! SLOW, BUT ACCEPTED: it takes the friends longest first, and tries each on every unchecked spot.
//!
//! When each friend checks only one spot, that is 15 × 14 × … × 8, or 259 million ways.

pub fn solution(n: i32, weak: Vec<i32>, dist: Vec<i32>) -> i32 {
    let mut dist = dist;
    dist.sort_unstable_by(|a, b| b.cmp(a));
    let mut fewest = i32::MAX;
    place(n, &weak, &dist, 0, &mut fewest);
    if fewest == i32::MAX {
        -1
    } else {
        fewest
    }
}

fn place(n: i32, spots: &[i32], dist: &[i32], sent: i32, fewest: &mut i32) {
    if spots.is_empty() {
        *fewest = sent.min(*fewest);
    }
    if dist.is_empty() || sent + 1 >= *fewest {
        return;
    }
    // The mistake: the same set of spots is left over in many ways, and is searched each time.
    for start in spots {
        let is_missed = |spot: &i32| (spot - start).rem_euclid(n) > dist[0];
        let left: Vec<i32> = spots.iter().copied().filter(is_missed).collect();
        place(n, &left, &dist[1..], sent + 1, fewest);
    }
}
