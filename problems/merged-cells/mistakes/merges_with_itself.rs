//! WRONG: it keeps one value and then clears the second cell, without asking if the cells differ.
//!
//! Merging two positions that are already merged then erases their value. No example does that.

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

                values[first] = values[first].or(values[second]);
                // The mistake: `second` may be `first`.
                values[second] = None;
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
