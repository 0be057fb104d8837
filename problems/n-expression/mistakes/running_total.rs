//! WRONG: it keeps one running total, and applies N, NN, NNN, ... to it from left to right.
//!
//! That never has a bracket on the right. With N = 5, it cannot make 26 as 5 × 5 + 5 / 5.

pub fn solution(n: i32, number: i32) -> i32 {
    fewest(n, number, 0, 0).unwrap_or(-1)
}

fn fewest(n: i32, number: i32, total: i32, used: i32) -> Option<i32> {
    if total == number {
        return Some(used);
    }

    let mut found = Vec::new();
    let mut operand = 0;
    for used in used + 1..=8 {
        operand = operand * 10 + n;
        // The mistake: the right operand can be a whole expression, not only repeated digits.
        for next in [total + operand, total - operand, total * operand, total / operand] {
            found.extend(fewest(n, number, next, used));
        }
    }
    found.into_iter().min()
}
