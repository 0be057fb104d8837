//! WRONG: it adds the areas up in an `f32`.
//!
//! Past 2²³ that has no room for a half, and the small areas after a high peak are lost.

pub fn solution(k: i32, ranges: Vec<Vec<i32>>) -> Vec<f64> {
    // `area_to[x]` is the area from 0 to x.
    let mut area_to = vec![0.0];
    // The mistake: the total needs an `f64`.
    let mut total: f32 = 0.0;
    let mut height = k;
    while height > 1 {
        let next = if height % 2 == 0 { height / 2 } else { 3 * height + 1 };
        total += (height + next) as f32 / 2.0;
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
            answers.push(f64::from(area_to[end as usize] - area_to[start as usize]));
        }
    }
    answers
}
