//! SLOW, BUT ACCEPTED: it backtracks through every way to the target, and keeps the shortest.
//!
//! Fifty short words can each have nine neighbours, and the ways through them are beyond counting.

pub fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut is_used = vec![false; words.len()];
    fewest_steps(&begin, &target, &words, &mut is_used).unwrap_or(0)
}

fn fewest_steps(word: &str, target: &str, words: &[String], is_used: &mut [bool]) -> Option<i32> {
    if word == target {
        return Some(0);
    }

    let mut found = Vec::new();
    for (index, next) in words.iter().enumerate() {
        let differences = word.bytes().zip(next.bytes()).filter(|(a, b)| a != b).count();
        if differences == 1 && !is_used[index] {
            is_used[index] = true;
            found.extend(fewest_steps(next, target, words, is_used));
            // The mistake: the word is freed, so it is searched again for every way that reaches it.
            is_used[index] = false;
        }
    }
    found.into_iter().min().map(|steps| steps + 1)
}
