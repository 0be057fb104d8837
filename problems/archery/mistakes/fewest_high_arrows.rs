//! WRONG: between plans with the same lead, it prefers fewer arrows in the high rings.
//!
//! That sounds like "more in the low rings", but the two orders differ: one plan can have both the
//! highest ring and the lowest.

use std::cmp::Reverse;

pub fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let mut best = None;
    for taken in 0..1 << 10 {
        let mut arrows = vec![0; 11];
        let mut lead = 0;
        for ring in 0..10 {
            if taken & (1 << ring) != 0 {
                arrows[ring] = info[ring] + 1;
                lead += 10 - ring as i32;
            } else if info[ring] > 0 {
                lead -= 10 - ring as i32;
            }
        }

        arrows[10] = n - arrows.iter().sum::<i32>();
        if arrows[10] >= 0 && lead > 0 {
            // The mistake: the comparison has to start from the 0.
            best = best.max(Some((lead, Reverse(arrows))));
        }
    }
    best.map_or(vec![-1], |(_, Reverse(arrows))| arrows)
}
