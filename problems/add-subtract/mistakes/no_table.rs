//! TOO SLOW: it has the right recurrence, but remembers nothing.
//!
//! The same stretches are solved again and again, and n numbers take 3ⁿ⁻¹ calls.

pub fn solution(arr: Vec<String>) -> i32 {
    extremes(&arr).1
}

/// The least and the greatest value.
fn extremes(arr: &[String]) -> (i32, i32) {
    if let [only] = arr {
        let number = only.parse().expect("a number");
        return (number, number);
    }

    let (mut least, mut greatest) = (i32::MAX, i32::MIN);
    for sign in (1..arr.len()).step_by(2) {
        // The mistake: there are only n² / 2 different stretches, and no table of them.
        let (left, right) = (extremes(&arr[..sign]), extremes(&arr[sign + 1..]));
        let right = if arr[sign] == "+" { right } else { (-right.1, -right.0) };
        least = least.min(left.0 + right.0);
        greatest = greatest.max(left.1 + right.1);
    }
    (least, greatest)
}
