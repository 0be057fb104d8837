//! 파괴되지 않은 건물: only the sum of the changes counts. Note each rectangle by its four corners,
//! and one pass of running sums, across and then down, spreads all of them at once.
//!
//! Time O(skills + rows × cols); memory O(rows × cols).

const ATTACK: i32 = 1;

pub fn solution(board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> i32 {
    let cols = board[0].len();

    // A mark stands for a change to its own cell and to all that lie below it and to its right.
    // The extra row and column take the marks that fall just outside the board.
    let mut marks = vec![vec![0; cols + 1]; board.len() + 1];
    for row in &skill {
        let [top, left, bottom, right] = [row[1], row[2], row[3], row[4]].map(|it| it as usize);
        let change = if row[0] == ATTACK { -row[5] } else { row[5] };
        marks[top][left] += change;
        marks[top][right + 1] -= change;
        marks[bottom + 1][left] -= change;
        marks[bottom + 1][right + 1] += change;
    }

    let mut standing = 0;
    let mut changes = vec![0; cols];
    for (durabilities, row_marks) in board.iter().zip(&marks) {
        let mut from_the_left = 0;
        for col in 0..cols {
            from_the_left += row_marks[col];
            // Until this line, it holds the change of the cell above.
            changes[col] += from_the_left;
            standing += i32::from(durabilities[col] + changes[col] > 0);
        }
    }
    standing
}
