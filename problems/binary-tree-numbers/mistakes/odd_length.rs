//! WRONG: it pads the digits only until they have a middle.
//!
//! A perfect tree has 1, 3, 7, 15, 31 or 63 nodes. 8 is 0001000, a lone root, but is read as 01000.
//! In the examples the next odd length happens to be 3 or 7.

pub fn solution(numbers: Vec<i64>) -> Vec<i32> {
    numbers.into_iter().map(|number| i32::from(is_tree(&padded_digits(number)))).collect()
}

fn padded_digits(number: i64) -> Vec<u8> {
    let digit_count = number.ilog2() as usize + 1;
    // The mistake: not every odd length is that of a perfect tree.
    let width = digit_count / 2 * 2 + 1;
    format!("{number:0width$b}").into_bytes()
}

fn is_tree(digits: &[u8]) -> bool {
    if digits.len() <= 1 {
        return true;
    }

    let root = digits.len() / 2;
    if digits[root] == b'0' {
        // Below a dummy there can only be dummies.
        return !digits.contains(&b'1');
    }
    is_tree(&digits[..root]) && is_tree(&digits[root + 1..])
}
