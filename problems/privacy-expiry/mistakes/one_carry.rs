//! WRONG: it carries at most one year.
//!
//! A term can last 100 months. 30 months after 2020.01.01 comes out as month 19 of 2021, which
//! sorts before all of 2022. No term in the examples is longer than a year.

use std::collections::HashMap;

pub fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<i32> {
    let today = parse_date(&today);

    let mut months_kept = HashMap::new();
    for term in &terms {
        let (kind, months) = term.split_once(' ').unwrap();
        months_kept.insert(kind, months.parse::<i32>().unwrap());
    }

    let mut expired = Vec::new();
    for (number, record) in (1..).zip(&privacies) {
        let (collected, kind) = record.split_once(' ').unwrap();
        let (mut year, mut month, day) = parse_date(collected);
        month += months_kept[kind];
        // The mistake: `if` in place of `while`.
        if month > 12 {
            year += 1;
            month -= 12;
        }

        if (year, month, day) <= today {
            expired.push(number);
        }
    }
    expired
}

fn parse_date(date: &str) -> (i32, i32, i32) {
    let parts: Vec<i32> = date.split('.').map(|part| part.parse().unwrap()).collect();
    (parts[0], parts[1], parts[2])
}
