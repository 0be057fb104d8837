//! WRONG: it fills in the width 2 even when the table ends at 1.
//!
//! So n = 1 is an index out of bounds.

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut ways = vec![0; n + 1];
    ways[1] = 1;
    // The mistake: this entry may not exist.
    ways[2] = 2;
    for width in 3..=n {
        ways[width] = (ways[width - 1] + ways[width - 2]) % 1_000_000_007;
    }
    ways[n]
}
