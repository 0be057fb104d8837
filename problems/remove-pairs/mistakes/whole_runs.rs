//! WRONG: it removes a whole run of equal letters, not two of them.
//!
//! "aaa" then vanishes, though one letter should be left.

pub fn solution(s: String) -> i32 {
    let mut kept = Vec::new();
    for run in s.as_bytes().chunk_by(|a, b| a == b) {
        if kept.last() == Some(&run[0]) {
            kept.pop();
        } else if run.len() == 1 {
            // The mistake: a run of three or five leaves a letter too.
            kept.push(run[0]);
        }
    }
    i32::from(kept.is_empty())
}
