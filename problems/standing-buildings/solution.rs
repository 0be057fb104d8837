//! 파괴되지 않은 건물: only the sum of the changes counts. Note each rectangle by its four corners,
//! and one table of prefix sums spreads all of them at once.
//!
//! Time O(skills + rows × cols); memory O(rows × cols).

const ATTACK: i32 = 1;

pub fn solution(board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (board.len(), board[0].len());

    // A mark stands for a change to its own cell and to all that lie below it and to its right.
    // The extra row and column take the marks that fall just outside the board.
    let mut marks = vec![vec![0; cols + 1]; rows + 1];
    for act in &skill {
        let [top, left, bottom, right] = [act[1], act[2], act[3], act[4]].map(|it| it as usize);
        let change = if act[0] == ATTACK { -act[5] } else { act[5] };
        marks[top][left] += change;
        marks[top][right + 1] -= change;
        marks[bottom + 1][left] -= change;
        marks[bottom + 1][right + 1] += change;
    }

    // `sums[r][c]` adds up the marks in the first r rows and c columns. The sum above and the sum
    // to the left overlap, so what they share is taken off once.
    let mut sums = vec![vec![0; cols + 1]; rows + 1];
    let mut standing = 0;
    for r in 0..rows {
        for c in 0..cols {
            sums[r + 1][c + 1] = marks[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
            standing += i32::from(board[r][c] + sums[r + 1][c + 1] > 0);
        }
    }
    standing
}
