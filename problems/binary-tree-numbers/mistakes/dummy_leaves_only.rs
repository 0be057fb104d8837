//! WRONG: it allows dummies only as leaves.
//!
//! A whole subtree may be missing: 8 is 0001000, a root with nothing below it.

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
        // The mistake: this is fine when everything below is a dummy too.
        return false;
    }
    is_tree(&digits[..root]) && is_tree(&digits[root + 1..])
}
