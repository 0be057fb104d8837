//! WRONG: it joins a row's values into one text, with nothing between them.
//!
//! ("a", "aa") and ("aa", "a") are different rows, but both become "aaa".

use std::collections::HashSet;

pub fn solution(relation: Vec<Vec<String>>) -> i32 {
    let width = relation[0].len();
    let mut keys: Vec<u32> = Vec::new();
    for columns in 1..1 << width {
        // A key is contained if none of its columns lies outside the set.
        let contains_key = keys.iter().any(|key| key & !columns == 0);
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
        // The mistake: the borders between the values are lost.
        let values: String = chosen.map(|column| row[column].as_str()).collect();
        seen.insert(values);
    }
    seen.len() == relation.len()
}
