//! WRONG: at a dummy it looks at the two children, and no deeper.
//!
//! A real node can hide below two dummies in a row, as in 129, which is 000000010000001. That takes
//! four levels, and the examples have three at most.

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
        // The mistake: the children's own subtrees are never checked.
        return digits[root / 2] == b'0' && digits[root + 1 + root / 2] == b'0';
    }
    is_tree(&digits[..root]) && is_tree(&digits[root + 1..])
}
