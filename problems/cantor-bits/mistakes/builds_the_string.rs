//! TOO SLOW: it builds the whole string, and runs out of memory.
//!
//! String 20 has 5²⁰ bits, about 10¹⁴.

pub fn solution(n: i32, l: i64, r: i64) -> i32 {
    let mut bits = String::from("1");
    // The mistake: the range is short, but the string is not.
    for _ in 0..n {
        let zeros = "0".repeat(bits.len());
        bits = [bits.as_str(), &bits, &zeros, &bits, &bits].concat();
    }
    bits[l as usize - 1..r as usize].matches('1').count() as i32
}
