//! 삼총사: try every choice of three students. Taking their indices in rising order meets each
//! choice once.
//!
//! Time O(n³); memory O(1).

pub fn solution(number: Vec<i32>) -> i32 {
    let mut trios = 0;
    for i in 0..number.len() {
        for j in i + 1..number.len() {
            for k in j + 1..number.len() {
                if number[i] + number[j] + number[k] == 0 {
                    trios += 1;
                }
            }
        }
    }
    trios
}
