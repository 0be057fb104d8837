use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let (rows, cols) = (random.size(1..=50), random.size(1..=50));
    // With few files, each side of the rectangle is set by a different one.
    let files = random.pick(&[1, 2, 3, 5, 8, rows * cols]);
    let is_spread = random.chance(0.6);
    let (all_rows, all_cols) = (Vec::from_iter(0..rows), Vec::from_iter(0..cols));

    let mut cells = vec![vec!['.'; cols]; rows];
    for _ in 0..files {
        let (row, col) = if is_spread {
            (random.pick(&all_rows), random.pick(&all_cols))
        } else {
            (random.int(0..=rows - 1), random.int(0..=cols - 1))
        };
        cells[row][col] = '#';
    }
    cells.into_iter().map(String::from_iter).collect()
}
