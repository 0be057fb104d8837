//! 가운데 글자 가져오기: the middle runs from index (len - 1) / 2 to index len / 2. For an odd length
//! those are one and the same.
//!
//! Time O(1); memory O(1).

pub fn solution(s: String) -> String {
    let first = (s.len() - 1) / 2;
    let last = s.len() / 2;
    s[first..=last].to_string()
}
