//! WRONG: it skips every set that shares a column with a key.
//!
//! Only a set that contains a whole key fails to be minimal. {0, 1} and {0, 2} may both be keys.

use std::collections::HashSet;

pub fn solution(relation: Vec<Vec<String>>) -> i32 {
    let width = relation[0].len();
    let mut keys: Vec<u32> = Vec::new();
    for columns in 1..1 << width {
        // The mistake: this tests for one shared column, not for all of the key's.
        let contains_key = keys.iter().any(|key| key & columns != 0);
        if !contains_key && tells_rows_apart(&relation, columns) {
            keys.push(columns);
        }
    }
    keys.len() as i32
}

fn tells_rows_apart(relation: &[Vec<String>], columns: u32) -> bool {
    let mut seen = HashSet::new();
    for row in relation {
        let chosen = (0..row.len()).filter(|column| columns & (1 << column) != 0);
        let values: Vec<&str> = chosen.map(|column| row[column].as_str()).collect();
        seen.insert(values);
    }
    seen.len() == relation.len()
}
