//! 다트 게임: read the text one character at a time. Digits build up a number, a letter turns it
//! into a throw's score, and an option changes the scores that are already in the list.
//!
//! Time and memory O(length), which is at most 12.

pub fn solution(dart_result: String) -> i32 {
    let mut scores: Vec<i32> = Vec::new();
    let mut number = 0;
    for symbol in dart_result.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            number = 10 * number + digit as i32;
            continue;
        }
        match symbol {
            'S' => scores.push(number),
            'D' => scores.push(number.pow(2)),
            'T' => scores.push(number.pow(3)),
            '*' => {
                for score in scores.iter_mut().rev().take(2) {
                    *score *= 2;
                }
            }
            '#' => *scores.last_mut().expect("an option follows a throw") *= -1,
            _ => unreachable!("a result has no other symbol"),
        }
        number = 0;
    }
    scores.iter().sum()
}
