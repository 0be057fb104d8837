//! 여행경로: always fly to the first airport in the alphabet. An airport with no ticket left must
//! be the end of whatever is still unplanned, so write it down, step back, and go on from there.
//! The route comes out backward. This is Hierholzer's algorithm.
//!
//! Time O(n log n) for n tickets; memory O(n).

use std::collections::HashMap;

pub fn solution(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    // Sorted backward, so that `pop` gives each airport's first destination.
    tickets.sort_unstable_by(|a, b| b[1].cmp(&a[1]));
    let mut unused: HashMap<&str, Vec<&str>> = HashMap::new();
    for ticket in &tickets {
        unused.entry(&ticket[0]).or_default().push(&ticket[1]);
    }

    let mut trail = vec!["ICN"];
    let mut route = Vec::new();
    while let Some(&airport) = trail.last() {
        match unused.get_mut(airport).and_then(Vec::pop) {
            Some(destination) => trail.push(destination),
            None => {
                route.push(airport.to_string());
                trail.pop();
            }
        }
    }

    route.reverse();
    route
}
