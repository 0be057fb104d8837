//! WRONG: it lets 0 in its table stand for "not reached".
//!
//! When x is y already, 0 is the answer, and this returns -1.

use std::collections::VecDeque;

pub fn solution(x: i32, y: i32, n: i32) -> i32 {
    let (x, y, n) = (x as usize, y as usize, n as usize);
    let mut steps = vec![0; y + 1];
    let mut queue = VecDeque::from([x]);
    while let Some(number) = queue.pop_front() {
        for next in [number + n, number * 2, number * 3] {
            if next <= y && steps[next] == 0 {
                steps[next] = steps[number] + 1;
                queue.push_back(next);
            }
        }
    }
    // The mistake: x itself is reached in 0 steps.
    match steps[y] {
        0 => -1,
        fewest => fewest,
    }
}
