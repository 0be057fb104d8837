//! 자동완성 without a trie: in dictionary order, the word that shares the longest beginning with
//! another stands right beside it. So each word needs one letter more than it shares with either
//! neighbour, and at most all of its own.
//!
//! Time O(L log n) for n words with L letters in all; memory O(n) besides the input.

pub fn solution(mut words: Vec<String>) -> i32 {
    words.sort_unstable();
    let mut most_shared = vec![0; words.len()];
    for index in 1..words.len() {
        let shared = shared_length(&words[index - 1], &words[index]);
        most_shared[index - 1] = shared.max(most_shared[index - 1]);
        most_shared[index] = shared;
    }
    words.iter().zip(most_shared).map(|(word, shared)| word.len().min(shared + 1) as i32).sum()
}

fn shared_length(first: &str, second: &str) -> usize {
    first.bytes().zip(second.bytes()).take_while(|(a, b)| a == b).count()
}
