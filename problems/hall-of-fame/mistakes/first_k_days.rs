//! WRONG: it fills the hall from the first `k` days, and then handles the rest.
//!
//! The show may end before the hall is full: `k` goes up to 100, and there may be only 7 days.

pub fn solution(k: i32, score: Vec<i32>) -> Vec<i32> {
    // The mistake: this panics when `k` is above the length.
    let (first_days, later_days) = score.split_at(k as usize);

    let mut hall = Vec::new();
    let mut announced = Vec::new();
    for &points in first_days {
        hall.push(points);
        hall.sort();
        announced.push(hall[0]);
    }
    for &points in later_days {
        hall[0] = hall[0].max(points);
        hall.sort();
        announced.push(hall[0]);
    }
    announced
}
