//! 키패드 누르기: give each key a row and a column, and remember where each thumb is. The distance
//! between two keys is the difference in rows plus the difference in columns.
//!
//! Time O(n); memory O(1) besides the answer.

type Place = (i32, i32);

pub fn solution(numbers: Vec<i32>, hand: String) -> String {
    let (mut left, mut right) = ((3, 0), (3, 2));
    let mut thumbs = String::new();
    for number in numbers {
        let key = if number == 0 { (3, 1) } else { ((number - 1) / 3, (number - 1) % 3) };
        let (from_left, from_right) = (distance(left, key), distance(right, key));
        let uses_left = match number {
            1 | 4 | 7 => true,
            3 | 6 | 9 => false,
            _ if from_left == from_right => hand == "left",
            _ => from_left < from_right,
        };
        if uses_left {
            left = key;
            thumbs.push('L');
        } else {
            right = key;
            thumbs.push('R');
        }
    }
    thumbs
}

fn distance(a: Place, b: Place) -> i32 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}
