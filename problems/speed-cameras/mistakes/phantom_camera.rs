//! WRONG: it uses -30,000 to mean that there is no camera yet.
//!
//! That is a real place, so a car that enters there seems to have been caught already.

pub fn solution(mut routes: Vec<Vec<i32>>) -> i32 {
    routes.sort_unstable_by_key(|route| route[1]);

    let mut cameras = 0;
    // The mistake: the starting value has to be below every entry.
    let mut last_camera = -30_000;
    for route in &routes {
        if last_camera < route[0] {
            last_camera = route[1];
            cameras += 1;
        }
    }
    cameras
}
