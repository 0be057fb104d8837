//! 뉴스 클러스터링: a multiset is a map from each item to its count. The intersection has the smaller
//! count of each pair of letters, and the union is both multisets less that intersection.
//!
//! Time O(n) for texts of n characters; memory O(n).

use std::collections::HashMap;

const SCALE: i32 = 65_536;

pub fn solution(str1: String, str2: String) -> i32 {
    let first = count_pairs(&str1);
    let second = count_pairs(&str2);

    let mut intersection = 0;
    for (pair, &count) in &first {
        intersection += count.min(second.get(pair).copied().unwrap_or(0));
    }
    let union = first.values().sum::<i32>() + second.values().sum::<i32>() - intersection;
    if union == 0 {
        return SCALE;
    }
    SCALE * intersection / union
}

fn count_pairs(text: &str) -> HashMap<(u8, u8), i32> {
    let mut counts = HashMap::new();
    for pair in text.to_ascii_lowercase().as_bytes().windows(2) {
        if pair[0].is_ascii_alphabetic() && pair[1].is_ascii_alphabetic() {
            *counts.entry((pair[0], pair[1])).or_insert(0) += 1;
        }
    }
    counts
}
