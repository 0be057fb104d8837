//! 가사 검색 without a trie: sorted by length and then by spelling, the words that match "fro??" are
//! those from "froaa" to "frozz", and two binary searches find that stretch.
//!
//! Time O((L + Q) log n) for n words, with L letters in them and Q in the queries; memory O(L).

pub fn solution(words: Vec<String>, queries: Vec<String>) -> Vec<i32> {
    let mut forward: Vec<_> = words.iter().map(|word| (word.len(), word.clone())).collect();
    let mut backward: Vec<_> = words.iter().map(|word| (word.len(), reversed(word))).collect();
    forward.sort_unstable();
    backward.sort_unstable();

    let mut counts = Vec::new();
    for query in &queries {
        counts.push(if query.starts_with('?') {
            count_matches(&backward, &reversed(query))
        } else {
            count_matches(&forward, query)
        });
    }
    counts
}

/// The query's question marks are at its end.
fn count_matches(sorted: &[(usize, String)], query: &str) -> i32 {
    let first = (query.len(), query.replace('?', "a"));
    let last = (query.len(), query.replace('?', "z"));
    let start = sorted.partition_point(|word| *word < first);
    let end = sorted.partition_point(|word| *word <= last);
    (end - start) as i32
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}
