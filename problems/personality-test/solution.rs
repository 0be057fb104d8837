//! 성격 유형 검사하기: a choice's distance from the middle, 4, is its points, and its side says
//! which letter of the question gets them.
//!
//! Time O(n); memory O(1).

use std::collections::HashMap;

/// In each pair, the letter that wins a tie comes first.
const PAIRS: [(char, char); 4] = [('R', 'T'), ('C', 'F'), ('J', 'M'), ('A', 'N')];
const MIDDLE: i32 = 4;

pub fn solution(survey: Vec<String>, choices: Vec<i32>) -> String {
    let mut points: HashMap<char, i32> = HashMap::new();
    for (question, choice) in survey.iter().zip(choices) {
        let side = usize::from(choice > MIDDLE);
        let letter = char::from(question.as_bytes()[side]);
        *points.entry(letter).or_default() += (choice - MIDDLE).abs();
    }

    let points_of = |letter| points.get(&letter).copied().unwrap_or(0);
    let winner =
        |(first, second)| if points_of(first) >= points_of(second) { first } else { second };
    PAIRS.into_iter().map(winner).collect()
}
