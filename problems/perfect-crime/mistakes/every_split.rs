//! TOO SLOW: it tries both thieves for every item, and remembers nothing.
//!
//! Forty items can be shared out in 2⁴⁰ ways, though these reach few different totals.

pub fn solution(info: Vec<Vec<i32>>, n: i32, m: i32) -> i32 {
    least_by_a(&info, n, m).unwrap_or(-1)
}

/// `n` and `m` are the further traces at which each thief is caught.
fn least_by_a(items: &[Vec<i32>], n: i32, m: i32) -> Option<i32> {
    if n <= 0 || m <= 0 {
        return None;
    }
    let [item, rest @ ..] = items else { return Some(0) };
    // The mistake: the same `rest`, `n` and `m` are solved again and again.
    let if_a_takes = least_by_a(rest, n - item[0], m).map(|traces| traces + item[0]);
    let if_b_takes = least_by_a(rest, n, m - item[1]);
    if_a_takes.into_iter().chain(if_b_takes).min()
}
