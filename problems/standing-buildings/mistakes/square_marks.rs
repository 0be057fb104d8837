//! WRONG: it sizes both sides of its table of marks by the number of columns.
//!
//! That is enough for both examples. A board with more rows than columns makes it panic.

pub fn solution(board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> i32 {
    let cols = board[0].len();
    // The mistake: the outer length should be `board.len() + 2`.
    let mut sums = vec![vec![0; cols + 2]; cols + 2];
    for row in &skill {
        let [top, left, bottom, right] = [row[1], row[2], row[3], row[4]].map(|it| it as usize + 1);
        let change = if row[0] == 1 { -row[5] } else { row[5] };
        sums[top][left] += change;
        sums[top][right + 1] -= change;
        sums[bottom + 1][left] -= change;
        sums[bottom + 1][right + 1] += change;
    }

    let mut standing = 0;
    for row in 1..=board.len() {
        for col in 1..=cols {
            sums[row][col] += sums[row - 1][col] + sums[row][col - 1] - sums[row - 1][col - 1];
            standing += i32::from(board[row - 1][col - 1] + sums[row][col] > 0);
        }
    }
    standing
}
