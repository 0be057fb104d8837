//! SLOW, BUT ACCEPTED: for each digit of the answer, it scans all the candidates for the largest.
//!
//! There are up to k + 1 of them, and if the first is the largest, there are as many the next time.
//! Half a million such scans take 2.5 × 10¹¹ steps. Stopping at a 9 helps only where there are 9s.

pub fn solution(number: String, k: i32) -> String {
    let digits = number.as_bytes();
    let mut answer = String::new();
    let mut first = 0;

    // A digit after `last` would leave too few to finish the answer.
    for last in k as usize..digits.len() {
        let mut best = first;
        // The mistake: each scan reads again what the one before it has just read.
        for index in first..=last {
            if digits[index] > digits[best] {
                best = index;
            }
            if digits[best] == b'9' {
                break;
            }
        }
        answer.push(char::from(digits[best]));
        first = best + 1;
    }
    answer
}
