//! WRONG: it always takes the first destination in the alphabet, and stops when there is none.
//!
//! That destination may be where the route has to end, and other tickets are then left unused.

pub fn solution(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut route = vec!["ICN".to_string()];
    // The mistake: a choice is never taken back.
    while let Some(index) = tickets.iter().position(|ticket| route.last() == Some(&ticket[0])) {
        route.push(tickets.remove(index).swap_remove(1));
    }
    route
}
