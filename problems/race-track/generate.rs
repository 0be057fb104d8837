use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let style = random.pick(&["scattered", "scattered", "scattered", "ground"]);
    let n = random.size(3..=25);
    // Among scattered walls, ways of nearly equal cost often meet from different sides.
    let mut board = if style == "scattered" {
        let density = random.pick(&[0.2, 0.25, 0.3, 0.4]);
        random.vec(n, |r| r.vec(n, |r| i32::from(r.chance(density))))
    } else {
        random.grid(n, n, 0, 1, &[])
    };
    (board[0][0], board[n - 1][n - 1]) = (0, 0);

    let cells = (0..n * n).map(|cell| (cell / n, cell % n));
    let mut walls: Vec<_> = cells.filter(|&(row, col)| board[row][col] == 1).collect();
    random.shuffle(&mut walls);
    for batch in walls.chunks(1 + n * n / 60) {
        if is_connected(&board) {
            break;
        }
        for &(row, col) in batch {
            board[row][col] = 0;
        }
    }
    board
}

fn is_connected(board: &[Vec<i32>]) -> bool {
    let n = board.len();
    let mut is_seen = vec![false; n * n];
    let mut stack = vec![(0, 0)];
    while let Some((row, col)) = stack.pop() {
        if row < n && col < n && board[row][col] == 0 && !is_seen[row * n + col] {
            is_seen[row * n + col] = true;
            let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
            stack.extend([(above, col), (row, before), (row + 1, col), (row, col + 1)]);
        }
    }
    is_seen[n * n - 1]
}
