//! 개인정보 수집 유효기간: every month has 28 days, so a date is just a number of days. Adding
//! months is then one addition, with nothing to carry into the year.
//!
//! Time O(t + p) for t terms and p records; memory O(t) besides the answer.

use std::collections::HashMap;

const DAYS_IN_MONTH: i32 = 28;

pub fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<i32> {
    let today = day_number(&today);

    let mut days_kept = HashMap::new();
    for term in &terms {
        let (kind, months) = term.split_once(' ').unwrap();
        days_kept.insert(kind, months.parse::<i32>().unwrap() * DAYS_IN_MONTH);
    }

    let mut expired = Vec::new();
    for (number, record) in (1..).zip(&privacies) {
        let (collected, kind) = record.split_once(' ').unwrap();
        // This is the first day on which the record may no longer be kept.
        let expiry = day_number(collected) + days_kept[kind];
        if expiry <= today {
            expired.push(number);
        }
    }
    expired
}

/// Numbers the dates so that consecutive days get consecutive numbers.
fn day_number(date: &str) -> i32 {
    let year: i32 = date[..4].parse().unwrap();
    let month: i32 = date[5..7].parse().unwrap();
    let day: i32 = date[8..].parse().unwrap();
    (year * 12 + month) * DAYS_IN_MONTH + day
}
