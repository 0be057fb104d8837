//! WRONG: it puts each camera where it catches the most cars that are left.
//!
//! That can leave a car stranded on each side. For [[0, 1], [1, 4], [1, 4], [4, 7], [4, 7], [7, 8]]
//! it starts at 4 and needs three cameras, though those at 1 and 7 are enough.

pub fn solution(mut routes: Vec<Vec<i32>>) -> i32 {
    let passes = |route: &[i32], place: i32| (route[0]..=route[1]).contains(&place);

    let mut cameras = 0;
    while !routes.is_empty() {
        // The mistake: catching many now says nothing of how many cameras the rest will need.
        let traffic = |place| routes.iter().filter(|route| passes(route, place)).count();
        let exits = routes.iter().map(|route| route[1]);
        let busiest = exits.max_by_key(|&place| (traffic(place), -place)).unwrap_or(0);

        routes.retain(|route| !passes(route, busiest));
        cameras += 1;
    }
    cameras
}
