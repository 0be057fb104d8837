use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let style = random.pick(&["scattered", "scattered", "ground", "wide", "wide"]);
    let n = random.size(5..=100);
    let mut board = match style {
        "scattered" => {
            let density = random.pick(&[0.2, 0.3, 0.45]);
            random.vec(n, |r| r.vec(n, |r| i32::from(r.chance(density))))
        }
        "ground" => random.grid(n, n, 0, 1, &[]),
        _ => wide_corridors(random, n),
    };
    (board[0][0], board[0][1], board[n - 1][n - 1]) = (0, 0, 0);

    // Walls go a few at a time, so the first way through is narrow and winding.
    let cells = (0..n * n).map(|cell| (cell / n, cell % n));
    let mut walls: Vec<_> = cells.filter(|&(row, col)| board[row][col] == 1).collect();
    random.shuffle(&mut walls);
    for batch in walls.chunks(1 + n * n / 60) {
        if can_arrive(&board) {
            break;
        }
        for &(row, col) in batch {
            board[row][col] = 0;
        }
    }
    board
}

/// A map with its even rows and columns doubled, so that the robot can turn in a maze's corridors.
fn wide_corridors(random: &mut Random, n: usize) -> Vec<Vec<i32>> {
    let narrow = |at: usize| at / 3 * 2 + at % 3 / 2;
    let side = narrow(n - 1) + 1;
    let small = random.grid(side, side, 0, 1, &[]);
    (0..n).map(|row| (0..n).map(|col| small[narrow(row)][narrow(col)]).collect()).collect()
}

fn can_arrive(board: &[Vec<i32>]) -> bool {
    let n = board.len();
    let is_free = |row: usize, col: usize| row < n && col < n && board[row][col] == 0;
    // A position is the upper or left cell, and 1 if the robot is upright.
    let mut is_seen = vec![[false; 2]; n * n];
    let mut stack = vec![(0, 0, 0)];
    while let Some((row, col, upright)) = stack.pop() {
        let fits = is_free(row, col) && is_free(row + upright, col + 1 - upright);
        if !fits || is_seen[row * n + col][upright] {
            continue;
        }
        is_seen[row * n + col][upright] = true;
        // Past the top or the left edge, these wrap round to a cell that is not free.
        let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(above, col), (row, before), (row + 1, col), (row, col + 1)] {
            stack.push((row, col, upright));
        }
        for (top, left) in [(row, col), if upright == 1 { (row, before) } else { (above, col) }] {
            let rest = [(0, 1), (1, 0), (1, 1)];
            if is_free(top, left) && rest.iter().all(|step| is_free(top + step.0, left + step.1)) {
                stack.extend([
                    (top, left, 0),
                    (top + 1, left, 0),
                    (top, left, 1),
                    (top, left + 1, 1),
                ]);
            }
        }
    }
    is_seen[n * n - 2][0] || is_seen[n * n - 1 - n][1]
}
