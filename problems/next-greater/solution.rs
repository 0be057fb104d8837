//! 뒤에 있는 큰 수 찾기: let each number answer those before it. The numbers that still wait never
//! rise from one to the next, so those that a new number answers are all on top of their stack.
//!
//! Time O(n), since each number is pushed once and popped at most once; memory O(n).

pub fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut answers = vec![-1; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();

    for (index, &number) in numbers.iter().enumerate() {
        while let Some(&earlier) = waiting.last() {
            if numbers[earlier] >= number {
                break;
            }
            answers[earlier] = number;
            waiting.pop();
        }
        waiting.push(index);
    }
    answers
}
