//! WRONG: it lists each student who is at least as good as those before.
//!
//! A student who is overtaken stays on the list. For [2], student 1 is listed with no points before
//! student 2 is marked. In the examples, student 1 is never beaten.

const PATTERNS: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

pub fn solution(answers: Vec<i32>) -> Vec<i32> {
    let mut best = 0;
    let mut leaders = Vec::new();

    for (student, pattern) in (1..).zip(PATTERNS) {
        let guesses = pattern.iter().cycle();
        let score = guesses.zip(&answers).filter(|(guess, answer)| guess == answer).count();
        // The mistake: a higher score should empty the list first.
        if score >= best {
            best = score;
            leaders.push(student);
        }
    }
    leaders
}
