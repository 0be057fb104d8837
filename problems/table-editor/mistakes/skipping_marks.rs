//! TOO SLOW: it only marks a deleted row, and steps over the marks whenever it moves.
//!
//! The answers are right, but one step may have to cross tens of thousands of deleted rows.

pub fn solution(n: i32, k: i32, cmd: Vec<String>) -> String {
    let mut marks = vec!['O'; n as usize];
    let mut selected = k as usize;
    let mut deleted = Vec::new();
    // The mistake: the limit on the moves does not count the deleted rows that these two pass.
    let above = |marks: &[char], row: usize| (0..row).rfind(|&other| marks[other] == 'O');
    let below = |marks: &[char], row: usize| (row + 1..marks.len()).find(|&at| marks[at] == 'O');

    for command in &cmd {
        match command.as_str() {
            "C" => {
                marks[selected] = 'X';
                deleted.push(selected);
                let next = below(&marks, selected).or_else(|| above(&marks, selected));
                selected = next.expect("a row is left");
            }
            "Z" => marks[deleted.pop().expect("Z comes only while a row is deleted")] = 'O',
            _ => {
                let step = if command.starts_with('U') { above } else { below };
                for _ in 0..command[2..].parse::<usize>().expect("a move has a number") {
                    selected = step(&marks, selected).expect("a move stays in the table");
                }
            }
        }
    }
    marks.into_iter().collect()
}
