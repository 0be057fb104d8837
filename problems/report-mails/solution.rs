//! 신고 결과 받기: a repeated report changes nothing, so give each user the set of those who
//! reported them. A set of at least k is a suspension, and one mail to each of its members.
//!
//! Expected time O(users + reports); memory the same.

use std::collections::{HashMap, HashSet};

pub fn solution(id_list: Vec<String>, report: Vec<String>, k: i32) -> Vec<i32> {
    let number_of: HashMap<&str, usize> = id_list.iter().map(String::as_str).zip(0..).collect();

    let mut reporters_of = vec![HashSet::new(); id_list.len()];
    for line in &report {
        let (reporter, reported) = line.split_once(' ').expect("a report has two names");
        reporters_of[number_of[reported]].insert(number_of[reporter]);
    }

    let mut mails = vec![0; id_list.len()];
    for reporters in reporters_of.iter().filter(|reporters| reporters.len() >= k as usize) {
        for &reporter in reporters {
            mails[reporter] += 1;
        }
    }
    mails
}
