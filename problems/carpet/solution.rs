//! 카펫: the border has 2 × (width + height) − 4 tiles, so `brown` fixes the sum of the two sides.
//! Try each height, and keep the one whose inside has `yellow` tiles.
//!
//! Time O(brown), memory O(1).

pub fn solution(brown: i32, yellow: i32) -> Vec<i32> {
    let sum_of_sides = brown / 2 + 2;

    // A carpet needs three rows to have an inside, and is no taller than it is wide.
    for height in 3..=sum_of_sides / 2 {
        let width = sum_of_sides - height;
        if (width - 2) * (height - 2) == yellow {
            return vec![width, height];
        }
    }
    unreachable!("the counts come from a real carpet")
}
