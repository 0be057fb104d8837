use judge::Random;

type Cells = Vec<(i32, i32)>;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let side = random.size(3..=50);
    // Both boards draw on a few shapes, so that counts matter. Mirror images are the near misses.
    let kinds = random.pick(&[1, 2, 3, side]);
    let mirrored = random.pick(&[0.3, 0.0, 0.5]);
    let shapes = random.vec(kinds, grow);

    let holes = scatter(random, side, &shapes, mirrored);
    let game_board = holes.iter().map(|row| row.iter().map(|cell| 1 - cell).collect()).collect();
    (game_board, scatter(random, side, &shapes, mirrored))
}

fn beside((row, col): (i32, i32)) -> [(i32, i32); 4] {
    [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
}

fn grow(random: &mut Random) -> Cells {
    let size = random.pick(&[1, 2, 3, 4, 4, 5, 5, 6, 6]);
    let mut cells = vec![(0, 0)];
    while cells.len() < size {
        let mut free: Cells = cells.iter().flat_map(|&cell| beside(cell)).collect();
        free.retain(|cell| !cells.contains(cell));
        cells.push(random.pick(&free));
    }
    cells
}

/// Turned copies of the shapes, wherever they touch no other. Corners may meet.
fn scatter(random: &mut Random, side: usize, shapes: &[Cells], mirrored: f64) -> Vec<Vec<i32>> {
    let mut grid = vec![vec![0; side]; side];
    let places = Vec::from_iter(0..side as i32);
    for _ in 0..side * side / 2 {
        let (top, left, turns) =
            (random.pick(&places), random.pick(&places), random.pick(&[0, 1, 2, 3]));
        let flip = if random.chance(mirrored) { -1 } else { 1 };
        let mut cells = random.pick(shapes);
        for cell in &mut cells {
            let (row, col) = (0..turns).fold(*cell, |(row, col), _| (col, -row));
            *cell = (top + row, left + flip * col);
        }

        let at = |(row, col): (i32, i32)| grid.get(row as usize)?.get(col as usize).copied();
        if cells.iter().all(|&it| at(it) == Some(0) && !beside(it).map(at).contains(&Some(1))) {
            cells.iter().for_each(|&(row, col)| grid[row as usize][col as usize] = 1);
        }
    }

    // Neither board may be empty.
    if !grid.concat().contains(&1) {
        grid[random.int(0..=side - 1)][random.int(0..=side - 1)] = 1;
    }
    grid
}
