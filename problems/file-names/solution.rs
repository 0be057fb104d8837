//! 파일명 정렬: turn each name into the pair (head in lower case, number), and sort by that pair.
//! A stable sort leaves names with equal pairs in the order in which they came.
//!
//! Time O(L · n log n) for n names of L characters; memory O(L · n).

pub fn solution(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|name| head_and_number(name));
    files
}

fn head_and_number(name: &str) -> (String, u32) {
    let start = name.find(|c: char| c.is_ascii_digit()).expect("a name has a digit");
    let (head, rest) = name.split_at(start);
    let end = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
    let number = rest[..end].parse().expect("a number has at most five digits");
    (head.to_ascii_lowercase(), number)
}
