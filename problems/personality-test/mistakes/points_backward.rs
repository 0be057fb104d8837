//! WRONG: it gives the disagreeing choices 1, 2 and 3 their own numbers as points.
//!
//! They run the other way: choice 1 is the strongest, and is worth 3.

pub fn solution(survey: Vec<String>, choices: Vec<i32>) -> String {
    let mut points = [0; 128];
    for (question, choice) in survey.iter().zip(choices) {
        let letters = question.as_bytes();
        if choice < 4 {
            // The mistake: this should be `4 - choice`.
            points[usize::from(letters[0])] += choice;
        } else {
            points[usize::from(letters[1])] += choice - 4;
        }
    }

    let pairs = [('R', 'T'), ('C', 'F'), ('J', 'M'), ('A', 'N')];
    pairs
        .map(|(a, b)| if points[a as usize] >= points[b as usize] { a } else { b })
        .iter()
        .collect()
}
