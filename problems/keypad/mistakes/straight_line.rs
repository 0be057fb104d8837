//! WRONG: it compares distances along a straight line.
//!
//! From 4 and from 8, the key 2 is two steps away. In a straight line, 4 is nearer.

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
    // The mistake: a thumb cannot move diagonally.
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}
