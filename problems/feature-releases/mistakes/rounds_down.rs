//! WRONG: it rounds the days down.
//!
//! A feature with 5% left at 4% a day is finished on the second day, not the first.

pub fn solution(progresses: Vec<i32>, speeds: Vec<i32>) -> Vec<i32> {
    let mut releases = Vec::new();
    let mut release_day = 0;

    for (&progress, &speed) in progresses.iter().zip(&speeds) {
        // The mistake: integer division drops the last, partial day.
        let finish_day = (100 - progress) / speed;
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
