//! WRONG: it sends the mails at the moment when a user's count reaches k.
//!
//! Suspensions are settled at the end, so those who report the user later get a mail too.

use std::collections::{HashMap, HashSet};

pub fn solution(id_list: Vec<String>, report: Vec<String>, k: i32) -> Vec<i32> {
    let mut reporters_of: HashMap<&str, HashSet<&str>> = HashMap::new();
    let mut mails: HashMap<&str, i32> = HashMap::new();
    for line in &report {
        let (reporter, reported) = line.split_once(' ').expect("a report has two names");
        let reporters = reporters_of.entry(reported).or_default();
        // The mistake: reporter number k + 1 is never told.
        if reporters.insert(reporter) && reporters.len() == k as usize {
            for &reporter in reporters.iter() {
                *mails.entry(reporter).or_default() += 1;
            }
        }
    }
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}
