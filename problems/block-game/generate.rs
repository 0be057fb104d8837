use judge::Random;

/// Each cell's row and column within the shape's box.
type Shape = [(usize, usize); 4];

/// The shapes whose gaps face upward.
const OPEN: [Shape; 5] = [
    [(0, 0), (1, 0), (1, 1), (1, 2)],
    [(0, 1), (1, 0), (1, 1), (1, 2)],
    [(0, 2), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 1), (1, 1), (2, 0), (2, 1)],
];
/// The shapes that cover a gap of their own.
const COVERED: [Shape; 7] = [
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 2)],
    [(0, 0), (0, 1), (1, 0), (2, 0)],
    [(0, 0), (0, 1), (1, 1), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 0)],
    [(0, 1), (1, 0), (1, 1), (2, 1)],
];
const MOST_BLOCKS: usize = 200;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    // Among many open shapes, one removal frees the next.
    let open_share = random.pick(&[0.9, 1.0, 0.7, 0.4]);
    let tries_a_cell = random.pick(&[2.0, 0.5, 0.15]);
    let side = random.size(4..=50);
    let tries = ((side * side) as f64 * tries_a_cell) as usize;
    let mut numbers: Vec<i32> = random.distinct((side * side / 4).min(MOST_BLOCKS), 1..=200);
    let places: Vec<usize> = (0..side - 1).collect();

    let mut board = vec![vec![0; side]; side];
    for _ in 0..tries {
        let shape =
            if random.chance(open_share) { random.pick(&OPEN) } else { random.pick(&COVERED) };
        let (top, left) = (random.pick(&places), random.pick(&places));
        let cells = shape.map(|(row, column)| (top + row, left + column));
        if cells.iter().all(|&(row, column)| row < side && column < side && board[row][column] == 0)
        {
            let Some(number) = numbers.pop() else { break };
            for (row, column) in cells {
                board[row][column] = number;
            }
        }
    }
    board
}
