//! WRONG: it adds up the fares in an `i32`, and converts only the result.
//!
//! 2,500 rides at a price of 2,500 cost 7.8 billion, and an `i32` ends at 2.1 billion.

pub fn solution(price: i32, money: i32, count: i32) -> i64 {
    // The mistake: `total` takes the type of what is added to it.
    let mut total = 0;
    for ride in 1..=count {
        total += price * ride;
    }
    (total - money).max(0) as i64
}
