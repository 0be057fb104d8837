//! 문자열 내 마음대로 정렬하기: compare the letters at `n`, and the whole words where those are equal.
//!
//! Time O(k log k) comparisons for k words, each at most as long as a word; memory O(k).

pub fn solution(mut strings: Vec<String>, n: i32) -> Vec<String> {
    let n = n as usize;
    strings.sort_by(|a, b| {
        let by_letter = a.as_bytes()[n].cmp(&b.as_bytes()[n]);
        by_letter.then(a.cmp(b))
    });
    strings
}
