use judge::Random;

type Cell = (usize, usize);

pub fn generate(random: &mut Random) -> Vec<String> {
    let goal = random.pick(&["farthest stop", "farthest stop", "a stop", "a stop", "anywhere"]);
    let density = random.pick(&[Some(0.2), Some(0.1), Some(0.3), None]);
    let (rows, cols) = (random.size(3..=100), random.size(3..=100));
    let mut board = match density {
        Some(share) => {
            random.vec(rows, |r| r.vec(cols, |r| if r.chance(share) { 'D' } else { '.' }))
        }
        None => random.grid(rows, cols, '.', 'D', &[]),
    };
    let anywhere = |r: &mut Random| (r.int(0..=rows - 1), r.int(0..=cols - 1));
    let start = anywhere(random);
    board[start.0][start.1] = 'R';

    // The robot can stop on few cells, so a goal that is put anywhere is mostly out of reach.
    let stops = stops_from(&board, start);
    let (row, col) = match (goal, stops.last()) {
        ("farthest stop", Some(&farthest)) => farthest,
        ("a stop", Some(_)) => random.pick(&stops),
        _ => random.until(anywhere, |&cell| cell != start),
    };
    board[row][col] = 'G';
    board.into_iter().map(String::from_iter).collect()
}

/// The other cells on which the robot can stop, the nearest first.
fn stops_from(board: &[Vec<char>], start: Cell) -> Vec<Cell> {
    let step = |(row, col): Cell, (down, right)| {
        let (r, c) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        (*board.get(r)?.get(c)? != 'D').then_some((r, c))
    };
    let mut stops = vec![start];
    let mut done = 0;
    while let Some(&from) = stops.get(done) {
        for direction in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let mut cell = from;
            while let Some(next) = step(cell, direction) {
                cell = next;
            }
            if !stops.contains(&cell) {
                stops.push(cell);
            }
        }
        done += 1;
    }
    stops.split_off(1)
}
