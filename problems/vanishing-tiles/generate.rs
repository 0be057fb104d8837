use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<i32>, Vec<i32>) {
    let sides = [1, 2, 3, 3, 4, 4, 4, 5, 5];
    let (rows, cols) = (random.pick(&sides), random.pick(&sides));
    // Few holes give long games with real choices. A full 5 × 5 board is costly, so it is rare.
    let tiles = random.pick(&[0.85, 0.85, 0.75, 0.9, 0.6, 0.95]);
    let mut board = random.vec(rows, |r| r.vec(cols, |r| i32::from(r.chance(tiles))));

    let cells = Vec::from_iter(0..rows * cols);
    let [aloc, bloc] = [0; 2].map(|_| {
        let cell = random.pick(&cells);
        board[cell / cols][cell % cols] = 1;
        vec![(cell / cols) as i32, (cell % cols) as i32]
    });
    (board, aloc, bloc)
}
