//! WRONG: it steps from row to row by `rows`, not by `columns`.
//!
//! That makes no difference in a square, and the one other example asks only for the number 1.

pub fn solution(rows: i32, columns: i32, queries: Vec<Vec<i32>>) -> Vec<i32> {
    // The mistake: a row holds `columns` numbers.
    let mut matrix: Vec<Vec<i32>> =
        (0..rows).map(|row| (1..=columns).map(|column| row * rows + column).collect()).collect();

    let mut answer = Vec::new();
    for query in queries {
        let [top, left, bottom, right] = [0, 1, 2, 3].map(|index| query[index] as usize - 1);
        let mut carried = matrix[top + 1][left];
        let mut smallest = carried;
        for (row, column) in border(top, left, bottom, right) {
            std::mem::swap(&mut carried, &mut matrix[row][column]);
            smallest = smallest.min(carried);
        }
        answer.push(smallest);
    }
    answer
}

/// The cells of the border, clockwise. Each side has its first corner and not its last.
fn border(top: usize, left: usize, bottom: usize, right: usize) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    for column in left..right {
        cells.push((top, column));
    }
    for row in top..bottom {
        cells.push((row, right));
    }
    for column in (left + 1..=right).rev() {
        cells.push((bottom, column));
    }
    for row in (top + 1..=bottom).rev() {
        cells.push((row, left));
    }
    cells
}
