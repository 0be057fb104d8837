//! 모의고사: each student repeats a short pattern. Mark all three against the answers, find the best
//! score, and only then collect everyone who has it.
//!
//! Time O(n), memory O(1).

const PATTERNS: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

pub fn solution(answers: Vec<i32>) -> Vec<i32> {
    let scores = PATTERNS.map(|pattern| score(pattern, &answers));
    let best = scores.into_iter().max().unwrap_or(0);

    // Going through the students in order leaves nothing to sort.
    (1..).zip(scores).filter(|&(_, score)| score == best).map(|(student, _)| student).collect()
}

fn score(pattern: &[i32], answers: &[i32]) -> usize {
    let guesses = pattern.iter().cycle();
    guesses.zip(answers).filter(|(guess, answer)| guess == answer).count()
}
