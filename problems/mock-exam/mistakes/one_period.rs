//! WRONG: it starts all three patterns again after five questions.
//!
//! They are 5, 8 and 10 long. Both examples have five questions, so they cannot tell.

const PATTERNS: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

pub fn solution(answers: Vec<i32>) -> Vec<i32> {
    let mut scores = [0; 3];
    for (question, &answer) in answers.iter().enumerate() {
        for (score, pattern) in scores.iter_mut().zip(PATTERNS) {
            // The mistake: 5 in place of `pattern.len()`.
            if pattern[question % 5] == answer {
                *score += 1;
            }
        }
    }

    let best = scores.into_iter().max().unwrap_or(0);
    (1..).zip(scores).filter(|&(_, score)| score == best).map(|(student, _)| student).collect()
}
