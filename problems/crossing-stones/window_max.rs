//! 징검다리 건너기: k stones in a row are all spent once their largest is, so the answer is the least
//! of the windows' maxima. A deque keeps the stones that may yet be a maximum, in falling order.
//!
//! Time O(n); memory O(k).

use std::collections::VecDeque;

pub fn solution(stones: Vec<i32>, k: i32) -> i32 {
    let k = k as usize;
    let mut candidates: VecDeque<usize> = VecDeque::new();
    let mut least = i32::MAX;
    for (index, &stone) in stones.iter().enumerate() {
        // An earlier stone that is no larger leaves the window first, so it never matters again.
        while candidates.back().is_some_and(|&earlier| stones[earlier] <= stone) {
            candidates.pop_back();
        }
        candidates.push_back(index);
        if candidates[0] + k == index {
            candidates.pop_front();
        }
        if index + 1 >= k {
            least = least.min(stones[candidates[0]]);
        }
    }
    least
}
