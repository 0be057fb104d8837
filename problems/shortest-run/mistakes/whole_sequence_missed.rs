//! WRONG: it starts from a best length that a real run can have.
//!
//! When only the whole sequence adds up to k, that run is no shorter, and is never recorded.

pub fn solution(sequence: Vec<i32>, k: i32) -> Vec<i32> {
    let mut answer = vec![0, 0];
    // The mistake: this must be more than the sequence's length.
    let mut shortest = sequence.len();
    let mut start = 0;
    let mut sum = 0;
    for end in 0..sequence.len() {
        sum += sequence[end];
        while sum > k {
            sum -= sequence[start];
            start += 1;
        }
        let length = end + 1 - start;
        if sum == k && length < shortest {
            shortest = length;
            answer = vec![start as i32, end as i32];
        }
    }
    answer
}
