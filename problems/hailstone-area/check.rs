//! No hash can stand for floats, so this works out the areas of the generated inputs itself.

const TOLERANCE: f64 = 1e-6;

pub fn check(
    (k, ranges): (i32, Vec<Vec<i32>>),
    _expected: Vec<f64>,
    actual: Vec<f64>,
) -> Result<(), String> {
    if actual.len() != ranges.len() {
        return Err(format!("len() = {} ≠ {}", actual.len(), ranges.len()));
    }
    let next = |&n: &i32| (n > 1).then(|| if n % 2 == 0 { n / 2 } else { 3 * n + 1 });
    let heights: Vec<f64> = std::iter::successors(Some(k), next).map(f64::from).collect();

    for (range, answer) in ranges.iter().zip(actual) {
        let area = area(&heights, range[0], heights.len() as i32 - 1 + range[1]);
        let is_close = (answer - area).abs() <= TOLERANCE * area.abs().max(1.0);
        if !is_close {
            return Err(format!("{range:?}: {answer} ≠ {area}"));
        }
    }
    Ok(())
}

fn area(heights: &[f64], start: i32, end: i32) -> f64 {
    if start > end {
        return -1.0;
    }
    let steps = heights[start as usize..=end as usize].windows(2);
    steps.fold(0.0, |total, pair| total + (pair[0] + pair[1]) / 2.0)
}
