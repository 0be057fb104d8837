//! WRONG: it measures a jump only when it lands on a stone.
//!
//! The last jump lands on the bank, so [5, 1, 1] with k = 2 gives 5 in place of 1.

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
        if stone < friend {
            spent_in_a_row += 1;
        } else if spent_in_a_row >= k {
            return false;
        } else {
            spent_in_a_row = 0;
        }
    }
    // The mistake: the spent stones at the end are never compared with k.
    true
}
