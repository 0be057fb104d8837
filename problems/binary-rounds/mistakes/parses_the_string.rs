//! WRONG: it reads the string as a number to count its ones.
//!
//! A `u64` holds 64 binary digits, and the string may have 150,000.

pub fn solution(mut s: String) -> Vec<i32> {
    let mut rounds = 0;
    let mut removed = 0;
    while s != "1" {
        // The mistake: a long string fits no integer type.
        let ones = u64::from_str_radix(&s, 2).expect("a binary number").count_ones() as i32;
        removed += s.len() as i32 - ones;
        s = format!("{ones:b}");
        rounds += 1;
    }
    vec![rounds, removed]
}
