//! 표현 가능한 이진트리: padded to 2^h - 1 digits, a number spells a perfect tree whose root is the
//! middle digit and whose subtrees are the two halves. It stands for a real tree exactly when no 1
//! hangs below a 0.
//!
//! Time O(d) for a number of d binary digits, at most 63 with padding; memory O(d) besides the answer.

pub fn solution(numbers: Vec<i64>) -> Vec<i32> {
    numbers.into_iter().map(|number| i32::from(is_tree(&padded_digits(number)))).collect()
}

/// The binary digits of the smallest perfect tree that holds them. A larger one has a dummy root.
fn padded_digits(number: i64) -> Vec<u8> {
    let digit_count = number.ilog2() as usize + 1;
    let width = (digit_count + 1).next_power_of_two() - 1;
    format!("{number:0width$b}").into_bytes()
}

fn is_tree(digits: &[u8]) -> bool {
    if digits.len() == 1 {
        return true;
    }

    let root = digits.len() / 2;
    if digits[root] == b'0' {
        // Below a dummy there can only be dummies.
        return !digits.contains(&b'1');
    }
    is_tree(&digits[..root]) && is_tree(&digits[root + 1..])
}
