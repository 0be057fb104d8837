//! SLOW, BUT ACCEPTED: for every trip it searches from the last house for the farthest boxes left.
//!
//! There can be 5,000,000 trips, and each search passes up to 100,000 finished houses.

pub fn solution(cap: i32, _n: i32, mut deliveries: Vec<i32>, mut pickups: Vec<i32>) -> i64 {
    let mut distance = 0;
    loop {
        let farthest = serve(&mut deliveries, cap).max(serve(&mut pickups, cap));
        if farthest == 0 {
            return distance;
        }
        distance += 2 * farthest as i64;
    }
}

/// Takes up to `room` boxes from the far end, and returns how far the truck had to go.
fn serve(houses: &mut [i32], mut room: i32) -> usize {
    // The mistake: where the previous trip ended is forgotten.
    let Some(last) = houses.iter().rposition(|&boxes| boxes > 0) else {
        return 0;
    };

    for boxes in houses[..=last].iter_mut().rev() {
        let taken = room.min(*boxes);
        *boxes -= taken;
        room -= taken;
        if room == 0 {
            break;
        }
    }
    last + 1
}
