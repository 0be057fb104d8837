//! WRONG: it demands that a tree learn the first skill of the order.
//!
//! A tree with none of the ordered skills breaks no rule: "AE" is possible under "CBD".

pub fn solution(skill: String, skill_trees: Vec<String>) -> i32 {
    skill_trees.iter().filter(|tree| is_possible(&skill, tree)).count() as i32
}

fn is_possible(order: &str, tree: &str) -> bool {
    let learnt: String = tree.chars().filter(|&letter| order.contains(letter)).collect();
    // The mistake: an empty `learnt` fails the first test.
    learnt.starts_with(&order[..1]) && order.contains(&learnt)
}
