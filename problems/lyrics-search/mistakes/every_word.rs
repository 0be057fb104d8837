//! TOO SLOW: it compares each query with every word.
//!
//! That is 10 billion pairs at full size, however quickly one of them is settled.

pub fn solution(words: Vec<String>, queries: Vec<String>) -> Vec<i32> {
    let mut counts = Vec::new();
    for query in &queries {
        let letters = query.trim_matches('?');
        let is_suffix = query.starts_with('?');
        let matches = |word: &&String| {
            word.len() == query.len()
                && if is_suffix { word.ends_with(letters) } else { word.starts_with(letters) }
        };
        // The mistake: nothing that one query learns about the words helps the next.
        counts.push(words.iter().filter(matches).count() as i32);
    }
    counts
}
