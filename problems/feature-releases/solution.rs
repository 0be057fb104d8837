//! 기능개발: work out the day on which each feature is finished. One that is finished by the day of
//! the latest release joins it, and one that takes longer opens the next release.
//!
//! Time O(n); memory O(n) for the answer.

pub fn solution(progresses: Vec<i32>, speeds: Vec<i32>) -> Vec<i32> {
    let mut releases = Vec::new();
    let mut release_day = 0;

    for (&progress, &speed) in progresses.iter().zip(&speeds) {
        let finish_day = days_needed(progress, speed);
        match releases.last_mut() {
            Some(features) if finish_day <= release_day => *features += 1,
            _ => {
                releases.push(1);
                release_day = finish_day;
            }
        }
    }
    releases
}

/// Rounded up, since a part of a day's work still takes until the end of that day.
fn days_needed(progress: i32, speed: i32) -> u32 {
    let work_left = (100 - progress) as u32;
    work_left.div_ceil(speed as u32)
}
