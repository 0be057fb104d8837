//! TOO SLOW: it deletes from and inserts into the middle of a `Vec`.
//!
//! The answers are right, but each C and each Z shifts up to a million rows.

pub fn solution(n: i32, k: i32, cmd: Vec<String>) -> String {
    let mut rows: Vec<usize> = (0..n as usize).collect();
    let mut position = k as usize;
    let mut deleted = Vec::new();

    for command in &cmd {
        let steps = || command[2..].parse::<usize>().expect("a move has a number");
        match &command[..1] {
            "U" => position -= steps(),
            "D" => position += steps(),
            "C" => {
                // The mistake: `remove`, like `insert` below, moves every later row.
                deleted.push((position, rows.remove(position)));
                position = position.min(rows.len() - 1);
            }
            _ => {
                let (place, row) = deleted.pop().expect("Z comes only while a row is deleted");
                rows.insert(place, row);
                position += usize::from(place <= position);
            }
        }
    }

    let mut marks = vec!['X'; n as usize];
    for row in rows {
        marks[row] = 'O';
    }
    marks.into_iter().collect()
}
