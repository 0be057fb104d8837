//! 우박수열 정적분: each step of the sequence adds one trapezoid under the graph. With the area up to
//! every x written down, the area of a range is one subtraction.
//!
//! Time O(n + q) for n steps and q ranges; memory O(n) besides the answer.

pub fn solution(k: i32, ranges: Vec<Vec<i32>>) -> Vec<f64> {
    // `area_to[x]` is the area from 0 to x.
    let mut area_to = vec![0.0];
    let mut total = 0.0;
    let mut height = k;
    while height > 1 {
        let next = if height % 2 == 0 { height / 2 } else { 3 * height + 1 };
        total += f64::from(height + next) / 2.0;
        area_to.push(total);
        height = next;
    }
    let steps = area_to.len() as i32 - 1;

    let mut answers = Vec::new();
    for range in ranges {
        let (start, end) = (range[0], steps + range[1]);
        if start > end {
            answers.push(-1.0);
        } else {
            answers.push(area_to[end as usize] - area_to[start as usize]);
        }
    }
    answers
}
