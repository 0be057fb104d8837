//! WRONG: it looks for a repeat in the whole game before it looks for a broken link.
//!
//! In cat, top, arc, cat the game ends at "arc", before the second "cat" is said.

pub fn solution(n: i32, words: Vec<String>) -> Vec<i32> {
    let repeat = (1..words.len()).find(|&at| words[..at].contains(&words[at]));
    let broken =
        (1..words.len()).find(|&at| words[at - 1].chars().last() != words[at].chars().next());
    // The mistake: when there are both, the earlier one counts.
    match repeat.or(broken) {
        Some(index) => vec![index as i32 % n + 1, index as i32 / n + 1],
        None => vec![0, 0],
    }
}
