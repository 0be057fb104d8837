//! SLOW, BUT ACCEPTED: it backtracks over the sorted tickets, up to the first full route.
//!
//! Its answers are right. But after one wrong turn it tries every order of the flights that lie
//! beyond, before it takes that turn back. With k round trips there, that is k! orders.

pub fn solution(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut is_used = vec![false; tickets.len()];
    let mut route = vec!["ICN".to_string()];
    complete(&mut route, &tickets, &mut is_used);
    route
}

/// Whether the unused tickets can finish the route. If not, it is left as it was.
fn complete(route: &mut Vec<String>, tickets: &[Vec<String>], is_used: &mut [bool]) -> bool {
    if route.len() == tickets.len() + 1 {
        return true;
    }
    for (index, ticket) in tickets.iter().enumerate() {
        if !is_used[index] && route.last() == Some(&ticket[0]) {
            is_used[index] = true;
            route.push(ticket[1].clone());
            if complete(route, tickets, is_used) {
                return true;
            }
            // The mistake: these flights are thrown away, though they are a good end for the route.
            route.pop();
            is_used[index] = false;
        }
    }
    false
}
