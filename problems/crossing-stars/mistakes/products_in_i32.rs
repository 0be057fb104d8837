//! WRONG: it multiplies the coefficients as they come, in `i32`.
//!
//! A product of two of them reaches 10¹⁰.

pub fn solution(line: Vec<Vec<i32>>) -> Vec<String> {
    let mut stars = Vec::new();
    for (index, first) in line.iter().enumerate() {
        for second in &line[..index] {
            if let Some(star) = whole_crossing(first, second) {
                stars.push(star);
            }
        }
    }

    let (mut left, mut top) = stars[0];
    let (mut right, mut bottom) = stars[0];
    for &(x, y) in &stars {
        (left, right) = (left.min(x), right.max(x));
        (bottom, top) = (bottom.min(y), top.max(y));
    }

    let mut picture = vec![vec!['.'; (right - left + 1) as usize]; (top - bottom + 1) as usize];
    for (x, y) in stars {
        // Rows count downwards, and y upwards.
        picture[(top - y) as usize][(x - left) as usize] = '*';
    }
    picture.into_iter().map(String::from_iter).collect()
}

/// Where two lines cross, if both coordinates are whole.
fn whole_crossing(first: &[i32], second: &[i32]) -> Option<(i32, i32)> {
    // The mistake: these need widening before they are multiplied.
    let [a, b, e] = [first[0], first[1], first[2]];
    let [c, d, f] = [second[0], second[1], second[2]];
    let divisor = a * d - b * c;
    let (x, y) = (b * f - e * d, e * c - a * f);
    if divisor == 0 || x % divisor != 0 || y % divisor != 0 {
        return None;
    }
    Some((x / divisor, y / divisor))
}
