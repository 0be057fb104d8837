//! WRONG: it checks that the ordered skills begin with the first and rise, but allows gaps.
//!
//! "CD" then passes under "CBD", though D needs B.

pub fn solution(skill: String, skill_trees: Vec<String>) -> i32 {
    skill_trees.iter().filter(|tree| is_possible(&skill, tree)).count() as i32
}

fn is_possible(order: &str, tree: &str) -> bool {
    let places: Vec<usize> = tree.chars().filter_map(|letter| order.find(letter)).collect();
    // The mistake: each place must be exactly one more than the one before.
    places.is_empty() || (places[0] == 0 && places.is_sorted())
}
