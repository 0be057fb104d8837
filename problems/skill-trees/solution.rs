//! 스킬트리: skills outside the order never matter, so strike them out of the tree. What remains
//! must be the start of the order, with nothing skipped or swapped.
//!
//! Time O(t × L²) for t trees and strings of up to L = 26 letters; memory O(L).

pub fn solution(skill: String, skill_trees: Vec<String>) -> i32 {
    skill_trees.iter().filter(|tree| is_possible(&skill, tree)).count() as i32
}

fn is_possible(order: &str, tree: &str) -> bool {
    let learnt: String = tree.chars().filter(|&letter| order.contains(letter)).collect();
    order.starts_with(&learnt)
}
