//! 표 병합: positions that are merged share one owner, and only the owner holds a value. The table
//! is small enough to scan on each command, so no chain of parents has to be built or taken apart.
//!
//! Time O(commands × 2,500); memory O(2,500) besides the answer.

const SIDE: usize = 50;

pub fn solution(commands: Vec<String>) -> Vec<String> {
    let mut owners: Vec<usize> = (0..SIDE * SIDE).collect();
    let mut values: Vec<Option<&str>> = vec![None; SIDE * SIDE];
    let mut printed = Vec::new();

    for command in &commands {
        let words: Vec<&str> = command.split(' ').collect();
        match words[..] {
            ["UPDATE", row, column, value] => values[owners[position(row, column)]] = Some(value),
            ["UPDATE", old, new] => {
                for value in &mut values {
                    if *value == Some(old) {
                        *value = Some(new);
                    }
                }
            }
            ["MERGE", row1, column1, row2, column2] => {
                let first = owners[position(row1, column1)];
                let second = owners[position(row2, column2)];

                // Taking both values before storing one is right even if the two owners are the same.
                values[first] = values[first].take().or(values[second].take());
                for owner in &mut owners {
                    if *owner == second {
                        *owner = first;
                    }
                }
            }
            ["UNMERGE", row, column] => {
                let chosen = position(row, column);
                let merged = owners[chosen];

                values[chosen] = values[merged].take();
                for (member, owner) in owners.iter_mut().enumerate() {
                    if *owner == merged {
                        *owner = member;
                    }
                }
            }
            ["PRINT", row, column] => {
                let value = values[owners[position(row, column)]];
                printed.push(value.unwrap_or("EMPTY").to_string());
            }
            _ => unreachable!("unknown command: {command}"),
        }
    }
    printed
}

/// Numbers the positions row by row, from 0.
fn position(row: &str, column: &str) -> usize {
    let index = |word: &str| word.parse::<usize>().expect("a number from 1 to 50") - 1;
    index(row) * SIDE + index(column)
}
