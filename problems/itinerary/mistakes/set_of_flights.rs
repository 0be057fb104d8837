//! WRONG: it keeps each airport's destinations in a set, to have them sorted.
//!
//! Two tickets may be for the same flight, and the set keeps only one.

use std::collections::{BTreeSet, HashMap};

pub fn solution(tickets: Vec<Vec<String>>) -> Vec<String> {
    // The mistake: nothing says that the tickets all differ.
    let mut unused: HashMap<&str, BTreeSet<&str>> = HashMap::new();
    for ticket in &tickets {
        unused.entry(&ticket[0]).or_default().insert(&ticket[1]);
    }

    let mut trail = vec!["ICN"];
    let mut route = Vec::new();
    while let Some(&airport) = trail.last() {
        match unused.get_mut(airport).and_then(BTreeSet::pop_first) {
            Some(destination) => trail.push(destination),
            None => route.extend(trail.pop().map(String::from)),
        }
    }
    route.reverse();
    route
}
