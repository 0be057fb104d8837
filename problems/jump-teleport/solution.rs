//! 점프와 순간 이동: walk back from n to 0. An even position is best reached by a free teleport from
//! its half, and an odd one can only be reached by a jump.
//!
//! Time O(log n); memory O(1).

pub fn solution(n: i32) -> i32 {
    let mut position = n;
    let mut battery = 0;
    while position > 0 {
        if position % 2 == 0 {
            position /= 2;
        } else {
            position -= 1;
            battery += 1;
        }
    }
    battery
}
