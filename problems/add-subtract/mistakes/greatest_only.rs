//! WRONG: it keeps only the greatest value of each stretch.
//!
//! What follows a minus should be at its least. In 1 - 1 - 5 + 5 - 5, that is 1 - (5 + 5) - 5.

pub fn solution(arr: Vec<String>) -> i32 {
    let count = arr.len().div_ceil(2);
    let mut greatest = vec![vec![i32::MIN; count]; count];
    for first in (0..count).rev() {
        greatest[first][first] = arr[2 * first].parse().expect("a number");
        for last in first + 1..count {
            for split in first..last {
                let (left, right) = (greatest[first][split], greatest[split + 1][last]);
                // The mistake: `left - right` is greatest when `right` is least.
                let value = if arr[2 * split + 1] == "+" { left + right } else { left - right };
                greatest[first][last] = greatest[first][last].max(value);
            }
        }
    }
    greatest[0][count - 1]
}
