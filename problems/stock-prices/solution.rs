//! 주식가격: keep the moments whose price has not yet been undercut on a stack. Their prices never
//! fall from bottom to top, so a new price ends the wait of those on top and of no others.
//!
//! Time O(n), since each moment is pushed once and popped at most once; memory O(n).

pub fn solution(prices: Vec<i32>) -> Vec<i32> {
    // A price that is never undercut holds until the last moment.
    let mut durations: Vec<i32> = (0..prices.len() as i32).rev().collect();
    let mut holding: Vec<usize> = Vec::new();

    for (now, &price) in prices.iter().enumerate() {
        while let Some(&since) = holding.last() {
            if prices[since] <= price {
                break;
            }
            durations[since] = (now - since) as i32;
            holding.pop();
        }
        holding.push(now);
    }
    durations
}
