//! No hash can stand for floats, so this works out the means of the generated inputs itself.

const TOLERANCE: f64 = 1e-6;

pub fn check(arr: Vec<i32>, _expected: f64, actual: f64) -> Result<(), String> {
    let mean = f64::from(arr.iter().sum::<i32>()) / arr.len() as f64;
    if (actual - mean).abs() <= TOLERANCE * mean.abs().max(1.0) {
        Ok(())
    } else {
        Err(format!("{actual} ≠ {mean}"))
    }
}
