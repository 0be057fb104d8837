//! 표 편집: keep the rows in a doubly linked list, and the deleted ones on a stack. A deleted row
//! keeps its own two links. Rows come back in reverse order, so those links are right again by then.
//!
//! Time O(n + m + the sum of all X) for m commands; memory O(n).

pub fn solution(n: i32, k: i32, cmd: Vec<String>) -> String {
    // The rows are 1 to n here. 0 and n + 1 are dummies, so that every row has two neighbours.
    let n = n as usize;
    let mut above: Vec<usize> = (0..n + 2).map(|row| row.saturating_sub(1)).collect();
    let mut below: Vec<usize> = (0..n + 2).map(|row| row + 1).collect();
    let mut selected = k as usize + 1;
    let mut deleted = Vec::new();

    for command in &cmd {
        match command.as_str() {
            "C" => {
                let (up, down) = (above[selected], below[selected]);
                below[up] = down;
                above[down] = up;
                deleted.push(selected);
                selected = if down > n { up } else { down };
            }
            "Z" => {
                let row = deleted.pop().expect("Z comes only while a row is deleted");
                below[above[row]] = row;
                above[below[row]] = row;
            }
            _ => {
                let links = if command.starts_with('U') { &above } else { &below };
                let steps: usize = command[2..].parse().expect("a move has a number");
                for _ in 0..steps {
                    selected = links[selected];
                }
            }
        }
    }

    let mut marks = vec!['O'; n];
    for row in deleted {
        marks[row - 1] = 'X';
    }
    marks.into_iter().collect()
}
