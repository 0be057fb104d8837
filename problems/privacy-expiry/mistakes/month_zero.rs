//! WRONG: it carries months into years with `/ 12` and `% 12`, though months count from 1.
//!
//! December becomes month 0 of the next year. A record that expires in December is then kept until
//! January. In neither example is today in December.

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
        // The mistake: month 12 is carried too.
        year += month / 12;
        month %= 12;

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
