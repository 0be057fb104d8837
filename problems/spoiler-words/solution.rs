//! 중요한 단어를 스포 방지: sort the words into two sets, those with a hidden character and those
//! with none. The order of the clicks does not matter: count the words in the first set alone.
//!
//! Time O(n) for n characters; memory O(n).

use std::collections::HashSet;

pub fn solution(message: String, spoiler_ranges: Vec<Vec<i32>>) -> i32 {
    let mut is_hidden = vec![false; message.len()];
    for range in &spoiler_ranges {
        is_hidden[range[0] as usize..=range[1] as usize].fill(true);
    }

    let mut spoilers = HashSet::new();
    let mut in_the_open = HashSet::new();
    let mut start = 0;
    for word in message.split(' ') {
        let end = start + word.len();
        if is_hidden[start..end].contains(&true) {
            spoilers.insert(word);
        } else {
            in_the_open.insert(word);
        }
        start = end + 1;
    }
    spoilers.difference(&in_the_open).count() as i32
}
