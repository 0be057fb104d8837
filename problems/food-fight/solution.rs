//! 푸드 파이트 대회: each player gets half of every food, rounded down. Lay out the left player's
//! share, then the water, then that share in reverse.
//!
//! Time and memory O(n) for an answer of n characters.

pub fn solution(food: Vec<i32>) -> String {
    let mut left = String::new();
    for (kind, &amount) in food.iter().enumerate().skip(1) {
        left += &kind.to_string().repeat(amount as usize / 2);
    }
    let right: String = left.chars().rev().collect();
    format!("{left}0{right}")
}
