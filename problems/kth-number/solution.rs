//! K번째수: for each command, sort a copy of its part of the array and read one place. The commands
//! count from 1 and include both ends, so `i` to `j` is the slice `i - 1..j`.
//!
//! Time O(m · n log n) for m commands; memory O(n) besides the answer.

pub fn solution(array: Vec<i32>, commands: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answers = Vec::new();
    for command in &commands {
        let [first, last, rank] = [command[0], command[1], command[2]].map(|it| it as usize);

        // A copy, since the later commands need the array in its original order.
        let mut part = array[first - 1..last].to_vec();
        part.sort_unstable();
        answers.push(part[rank - 1]);
    }
    answers
}
