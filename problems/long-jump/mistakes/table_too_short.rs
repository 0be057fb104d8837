//! WRONG: it fills in the second cell whether or not there is one.
//!
//! With n = 1 the table ends at index 1, and the program panics.

pub fn solution(n: i32) -> i64 {
    let n = n as usize;
    let mut ways = vec![0; n + 1];
    ways[1] = 1;
    // The mistake: n may be 1.
    ways[2] = 2;
    for cell in 3..=n {
        ways[cell] = (ways[cell - 1] + ways[cell - 2]) % 1_234_567;
    }
    ways[n]
}
