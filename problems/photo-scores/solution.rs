//! 추억 점수: map each name to its score, then add up the look-ups for each photo.
//!
//! Time O(names + people in all the photos); memory O(names) besides the answer.

use std::collections::HashMap;

pub fn solution(name: Vec<String>, yearning: Vec<i32>, photo: Vec<Vec<String>>) -> Vec<i32> {
    let scores: HashMap<String, i32> = name.into_iter().zip(yearning).collect();

    let mut totals = Vec::new();
    for people in &photo {
        totals.push(people.iter().map(|person| scores.get(person).copied().unwrap_or(0)).sum());
    }
    totals
}
