//! WRONG: it takes the cars in order of entry, and leaves each camera at its first car's exit.
//!
//! A later car may leave before that. For [[0, 9], [1, 2], [4, 5]], the camera at 9 is taken to
//! catch all three.

pub fn solution(mut routes: Vec<Vec<i32>>) -> i32 {
    // The mistake: in this order, each car would have to pull the camera back to its own exit.
    routes.sort_unstable_by_key(|route| route[0]);

    let mut cameras = 0;
    let mut last_camera = i32::MIN;
    for route in &routes {
        if last_camera < route[0] {
            last_camera = route[1];
            cameras += 1;
        }
    }
    cameras
}
