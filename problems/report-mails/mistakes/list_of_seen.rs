//! TOO SLOW: it drops the repeats by searching a list of the reports so far.
//!
//! 200,000 different reports make 2 × 10¹⁰ comparisons of strings.

use std::collections::HashMap;

pub fn solution(id_list: Vec<String>, report: Vec<String>, k: i32) -> Vec<i32> {
    let mut different = Vec::new();
    for pair in report.iter().filter_map(|line| line.split_once(' ')) {
        // The mistake: `contains` on a `Vec` reads all of it.
        if !different.contains(&pair) {
            different.push(pair);
        }
    }

    let mut counts: HashMap<&str, i32> = HashMap::new();
    for &(_, reported) in &different {
        *counts.entry(reported).or_default() += 1;
    }
    different.retain(|(_, reported)| counts[reported] >= k);
    let mails = |id: &String| different.iter().filter(|(reporter, _)| reporter == id).count();
    id_list.iter().map(|id| mails(id) as i32).collect()
}
