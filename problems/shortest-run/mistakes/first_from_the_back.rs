//! WRONG: it searches from the back, and keeps the first run that it finds.
//!
//! That run is a shortest one, but among equal numbers it is the last such run and not the first.

pub fn solution(sequence: Vec<i32>, k: i32) -> Vec<i32> {
    let mut end = sequence.len() - 1;
    let mut sum = 0;
    for start in (0..sequence.len()).rev() {
        sum += sequence[start];
        while sum > k {
            sum -= sequence[end];
            end -= 1;
        }
        // The mistake: the run may still slide to the left.
        if sum == k {
            return vec![start as i32, end as i32];
        }
    }
    unreachable!("some run adds up to k")
}
