//! WRONG: it turns the end of a range into an index before it compares it with the start.
//!
//! An end left of 0 becomes a huge `usize`, passes the test, and is out of bounds.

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
        // The mistake: `steps + range[1]` can be negative.
        let (start, end) = (range[0] as usize, (steps + range[1]) as usize);
        if start > end {
            answers.push(-1.0);
        } else {
            answers.push(area_to[end] - area_to[start]);
        }
    }
    answers
}
