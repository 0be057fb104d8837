//! WRONG: it parses the answer as a number, to turn "000" into "0".
//!
//! An `i64` holds 19 digits at most, and the answer may have three million.

pub fn solution(x: String, y: String) -> String {
    let mut answer = String::new();
    for digit in ('0'..='9').rev() {
        let shared = x.matches(digit).count().min(y.matches(digit).count());
        answer += &digit.to_string().repeat(shared);
    }
    if answer.is_empty() {
        return "-1".to_string();
    }
    // The mistake: a long answer does not fit.
    answer.parse::<i64>().unwrap().to_string()
}
