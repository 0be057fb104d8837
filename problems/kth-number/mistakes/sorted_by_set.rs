//! WRONG: it sorts each part by putting it in a `BTreeSet`.
//!
//! Equal numbers each take a place: the second of [1, 1, 2] is 1, not 2. The example has no ties.

use std::collections::BTreeSet;

pub fn solution(array: Vec<i32>, commands: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answers = Vec::new();
    for command in &commands {
        let [first, last, rank] = [command[0], command[1], command[2]].map(|it| it as usize);

        // The mistake: a set drops the repeats.
        let part: BTreeSet<i32> = array[first - 1..last].iter().copied().collect();
        answers.extend(part.into_iter().nth(rank - 1));
    }
    answers
}
