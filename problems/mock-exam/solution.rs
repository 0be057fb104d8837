//! 모의고사: each student repeats a short pattern. Mark all three against the answers, find the best
//! score, and only then collect everyone who has it.
//!
//! Time O(n), memory O(1).

const PATTERNS: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

pub fn solution(answers: Vec<i32>) -> Vec<i32> {
    let scores = PATTERNS.map(|pattern| score(pattern, &answers));
    let best = scores[0].max(scores[1]).max(scores[2]);

    // Going through the students in order leaves nothing to sort.
    let mut winners = Vec::new();
    for (index, &score) in scores.iter().enumerate() {
        if score == best {
            winners.push(index as i32 + 1);
        }
    }
    winners
}

fn score(pattern: &[i32], answers: &[i32]) -> i32 {
    let mut right_guesses = 0;
    for (question, &answer) in answers.iter().enumerate() {
        // The remainder starts the pattern again each time it runs out.
        if pattern[question % pattern.len()] == answer {
            right_guesses += 1;
        }
    }
    right_guesses
}
