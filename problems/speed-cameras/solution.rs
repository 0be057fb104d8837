//! 단속카메라: the car that leaves first needs a camera no later than its exit. Right at that exit
//! is the best place, since no other car has left yet and the most have entered.
//!
//! Time O(n log n) for the sort; memory O(1) besides the input.

pub fn solution(mut routes: Vec<Vec<i32>>) -> i32 {
    routes.sort_unstable_by_key(|route| route[1]);

    let mut cameras = 0;
    let mut last_camera = None;
    for route in &routes {
        let (entry, exit) = (route[0], route[1]);

        // No camera so far is past this car's exit, so only the last one can matter.
        if last_camera.is_none_or(|camera| camera < entry) {
            last_camera = Some(exit);
            cameras += 1;
        }
    }
    cameras
}
