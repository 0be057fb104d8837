//! WRONG: it opens a new release whenever a feature takes longer than the one just before it.
//!
//! Features that take 10, 1 and 5 days all wait for the first, but this splits them into 2 and 1.

pub fn solution(progresses: Vec<i32>, speeds: Vec<i32>) -> Vec<i32> {
    let features = progresses.iter().zip(&speeds);
    let days: Vec<i32> =
        features.map(|(progress, speed)| (100 - progress + speed - 1) / speed).collect();

    // The mistake: a feature must be compared with the first of its release.
    let releases = days.chunk_by(|previous, next| next <= previous);
    releases.map(|release| release.len() as i32).collect()
}
