//! WRONG: it stores a letter's points with `insert`, which replaces those that it had.
//!
//! Only the latest answer for each letter then counts. In the examples that happens to be enough.

use std::collections::HashMap;

pub fn solution(survey: Vec<String>, choices: Vec<i32>) -> String {
    let mut points = HashMap::new();
    for (question, choice) in survey.iter().zip(choices).filter(|&(_, choice)| choice != 4) {
        let letter = char::from(question.as_bytes()[usize::from(choice > 4)]);
        // The mistake: the points should be added.
        points.insert(letter, (choice - 4).abs());
    }

    let pairs = [('R', 'T'), ('C', 'F'), ('J', 'M'), ('A', 'N')];
    pairs.map(|(a, b)| if points.get(&a) >= points.get(&b) { a } else { b }).iter().collect()
}
