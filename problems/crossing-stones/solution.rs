//! 징검다리 건너기: friend number f finds every stone below f spent, and crosses unless k of those
//! lie in a row. If one friend crosses, so did all before, so binary search finds the last who does.
//!
//! Time O(n log M) for stones of at most M; memory O(1).

pub fn solution(stones: Vec<i32>, k: i32) -> i32 {
    let mut crosses = 1;
    let mut fails = stones.iter().max().expect("there is a stone") + 1;
    while fails - crosses > 1 {
        let friend = (crosses + fails) / 2;
        if can_cross(&stones, k, friend) {
            crosses = friend;
        } else {
            fails = friend;
        }
    }
    crosses
}

fn can_cross(stones: &[i32], k: i32, friend: i32) -> bool {
    let mut spent_in_a_row = 0;
    for &stone in stones {
        spent_in_a_row = if stone < friend { spent_in_a_row + 1 } else { 0 };
        if spent_in_a_row == k {
            return false;
        }
    }
    true
}
