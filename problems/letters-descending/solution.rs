//! 문자열 내림차순으로 배치하기: every capital has a smaller code than every small letter, so the
//! plain order of `char`, reversed, is the one asked for.
//!
//! Time O(n log n); memory O(n).

pub fn solution(s: String) -> String {
    let mut letters: Vec<char> = s.chars().collect();
    letters.sort_unstable();
    letters.into_iter().rev().collect()
}
