//! 순위 검색: an applicant matches only 16 conditions, since each of the four items is either named
//! or "-". File the score under all 16, and sort each list once. A query is then one look-up and
//! one binary search.
//!
//! Time O((n + q) log n) for n applicants and q queries; memory O(n + q).

use std::collections::HashMap;

pub fn solution(info: Vec<String>, query: Vec<String>) -> Vec<i32> {
    let mut scores: HashMap<[&str; 4], Vec<i32>> = HashMap::new();
    for line in &info {
        let (items, score) = parse(line);
        for ignored in 0..16 {
            let mut condition = items;
            for (index, item) in condition.iter_mut().enumerate() {
                if ignored & (1 << index) != 0 {
                    *item = "-";
                }
            }
            scores.entry(condition).or_default().push(score);
        }
    }
    for list in scores.values_mut() {
        list.sort_unstable();
    }

    let mut counts = Vec::new();
    for line in &query {
        let (condition, least) = parse(line);
        let list = scores.entry(condition).or_default();
        let too_low = list.partition_point(|&score| score < least);
        counts.push((list.len() - too_low) as i32);
    }
    counts
}

/// The four items and the score of an applicant or of a query.
fn parse(line: &str) -> ([&str; 4], i32) {
    let words: Vec<&str> = line.split(' ').filter(|&word| word != "and").collect();
    let score = words[4].parse().expect("a line ends with a score");
    ([words[0], words[1], words[2], words[3]], score)
}
