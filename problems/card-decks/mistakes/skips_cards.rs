//! WRONG: it checks only that each deck's words come in that deck's order.
//!
//! That lets a card be skipped: ["a", "b", "c"] cannot give "a" and then "c". The examples use
//! every card.

pub fn solution(cards1: Vec<String>, cards2: Vec<String>, goal: Vec<String>) -> String {
    for deck in [cards1, cards2] {
        let places = goal.iter().filter_map(|word| deck.iter().position(|card| card == word));
        // The mistake: the places must be 0, 1, 2 and so on, and not merely rise.
        if !places.is_sorted_by(|a, b| a < b) {
            return "No".to_string();
        }
    }
    "Yes".to_string()
}
