//! TOO SLOW: it searches the list for each runner who is called.
//!
//! A million calls among 50,000 runners take about 25 billion comparisons.

pub fn solution(mut players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    for name in callings {
        // The mistake: `position` walks the list from the front.
        let place = players.iter().position(|player| *player == name).unwrap();
        players.swap(place - 1, place);
    }
    players
}
