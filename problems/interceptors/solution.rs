//! 요격 시스템: the target that ends first needs a shot, and firing just before its end hits the most
//! others. So go through the targets by their ends, and fire for each that the last shot missed.
//!
//! Time O(n log n); memory O(1) besides the input.

pub fn solution(mut targets: Vec<Vec<i32>>) -> i32 {
    targets.sort_unstable_by_key(|target| target[1]);

    let mut shots = 0;
    // The last shot went up just before this x, so it missed a target that starts here.
    let mut shot_before = 0;
    for target in &targets {
        let (start, end) = (target[0], target[1]);
        if start >= shot_before {
            shots += 1;
            shot_before = end;
        }
    }
    shots
}
