//! 문자열 나누기: read the letters once, keeping the piece's first letter and its two counts. Count a
//! piece as it begins, so that an unfinished last one needs no rule of its own.
//!
//! Time O(n); memory O(1).

pub fn solution(s: String) -> i32 {
    let mut pieces = 0;
    let mut first = ' ';
    let (mut same, mut other) = (0, 0);

    for letter in s.chars() {
        // Equal counts mean that no piece is open, so this letter begins one.
        if same == other {
            pieces += 1;
            first = letter;
            (same, other) = (0, 0);
        }
        if letter == first {
            same += 1;
        } else {
            other += 1;
        }
    }
    pieces
}
