//! WRONG: it decides whether a cell is outside when the cell is emptied, and never again.
//!
//! A hole that the crane left inside joins the outside as soon as a way to it is cleared.

const OUTSIDE: u8 = b'.';
const HOLE: u8 = b'o';

pub fn solution(storage: Vec<String>, requests: Vec<String>) -> i32 {
    let (n, m) = (storage.len(), storage[0].len());
    let mut yard = vec![vec![OUTSIDE; m + 2]; n + 2];
    for (row, line) in storage.iter().enumerate() {
        yard[row + 1][1..=m].copy_from_slice(line.as_bytes());
    }

    for request in &requests {
        let mut taken: Vec<(usize, usize)> =
            (1..=n).flat_map(|row| (1..=m).map(move |col| (row, col))).collect();
        taken.retain(|&(row, col)| yard[row][col] == request.as_bytes()[0]);
        if request.len() == 1 {
            taken.retain(|&(row, col)| touches_outside(&yard, row, col));
        }
        for (row, col) in taken {
            // The mistake: the holes beside a new outside cell should become outside too.
            yard[row][col] = if touches_outside(&yard, row, col) { OUTSIDE } else { HOLE };
        }
    }
    yard.iter().flatten().filter(|cell| cell.is_ascii_uppercase()).count() as i32
}

fn touches_outside(yard: &[Vec<u8>], row: usize, col: usize) -> bool {
    [yard[row - 1][col], yard[row + 1][col], yard[row][col - 1], yard[row][col + 1]]
        .contains(&OUTSIDE)
}
