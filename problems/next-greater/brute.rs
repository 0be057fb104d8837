//! 뒤에 있는 큰 수 찾기 as the task says it: from each number, look right for a larger one.
//!
//! Time O(n²), memory O(n).

pub fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let next_greater = |(index, number): (usize, &i32)| {
        numbers[index + 1..].iter().find(|&later| later > number).copied().unwrap_or(-1)
    };
    numbers.iter().enumerate().map(next_greater).collect()
}
