//! 숫자 짝꿍: count each digit in both numbers. The smaller count is how often it can be used, and
//! the largest number has its largest digits first.
//!
//! Time and memory O(length).

pub fn solution(x: String, y: String) -> String {
    let (in_x, in_y) = (count_digits(&x), count_digits(&y));

    let mut answer = String::new();
    for digit in (0..10).rev() {
        let shared = in_x[digit].min(in_y[digit]);
        answer += &digit.to_string().repeat(shared);
    }

    if answer.is_empty() {
        "-1".to_string()
    } else if answer.starts_with('0') {
        // The largest digit is 0, so they all are.
        "0".to_string()
    } else {
        answer
    }
}

fn count_digits(number: &str) -> [usize; 10] {
    let mut counts = [0; 10];
    for byte in number.bytes() {
        counts[(byte - b'0') as usize] += 1;
    }
    counts
}
