//! 소수 만들기: try every choice of three numbers, and test its sum by trial division.
//!
//! Time O(n³ √s) for sums up to s; memory O(1).

pub fn solution(nums: Vec<i32>) -> i32 {
    let mut count = 0;
    for i in 0..nums.len() {
        for j in i + 1..nums.len() {
            for k in j + 1..nums.len() {
                if is_prime(nums[i] + nums[j] + nums[k]) {
                    count += 1;
                }
            }
        }
    }
    count
}

fn is_prime(number: i32) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}
