//! Maps of open cells and walls.

use super::Random;

/// True for a wall.
type Walls = Vec<Vec<bool>>;

#[derive(Clone, Copy)]
enum Ground {
    /// With this percentage of walls.
    Scattered(usize),
    /// With this percentage of its walls taken out again.
    Maze(usize),
    /// One corridor that winds through every other row.
    Snake,
}

const GROUNDS: [Ground; 10] = [
    Ground::Scattered(25),
    Ground::Scattered(0),
    Ground::Scattered(10),
    Ground::Scattered(20),
    Ground::Scattered(45),
    Ground::Maze(0),
    Ground::Maze(8),
    Ground::Maze(15),
    Ground::Maze(30),
    Ground::Snake,
];

impl Random {
    /// A map of `open` and `wall` cells: open ground, scattered walls, a maze or one long corridor.
    /// Each of the `marks` stands on a cell of its own, often in a corner.
    #[track_caller]
    pub fn grid<T: Clone>(
        &mut self,
        rows: usize,
        cols: usize,
        open: T,
        wall: T,
        marks: &[T],
    ) -> Vec<Vec<T>> {
        let walls = self.walls(rows, cols);
        let cell = |&is_wall: &bool| if is_wall { wall.clone() } else { open.clone() };
        let mut grid: Vec<Vec<T>> =
            walls.iter().map(|row| row.iter().map(cell).collect()).collect();

        for (mark, (row, col)) in marks.iter().zip(self.places(rows, cols, marks.len())) {
            grid[row][col] = mark.clone();
        }
        grid
    }

    fn walls(&mut self, rows: usize, cols: usize) -> Walls {
        let ground = self.pick(&GROUNDS);
        let rolled = if self.chance(0.5) {
            let turned = self.roll_walls(ground, cols, rows);
            (0..rows).map(|row| turned.iter().map(|line| line[row]).collect()).collect()
        } else {
            self.roll_walls(ground, rows, cols)
        };

        let mut cells = rolled.into_iter().flatten();
        self.vec(rows, |random| {
            random
                .vec(cols, |random| random.choose(cells.next().unwrap_or(false).into(), 0, 1) == 1)
        })
    }

    fn roll_walls(&mut self, ground: Ground, rows: usize, cols: usize) -> Walls {
        let mut walls = vec![vec![true; cols]; rows];
        let percent_opened = match ground {
            _ if rows == 0 || cols == 0 => return walls,
            Ground::Scattered(percent) => 100 - percent,
            Ground::Maze(percent) => {
                self.dig_maze(&mut walls);
                percent
            }
            Ground::Snake => {
                dig_snake(&mut walls);
                0
            }
        };

        for is_wall in walls.iter_mut().flatten() {
            *is_wall &= self.roll_index(100) >= percent_opened;
        }
        walls
    }

    /// A depth-first walk over the cells with even coordinates, which opens the walls that it crosses.
    fn dig_maze(&mut self, walls: &mut Walls) {
        let (rows, cols) = (walls.len(), walls[0].len());
        let mut path: Vec<(usize, usize)> = vec![(0, 0)];
        walls[0][0] = false;

        while let Some(&(row, col)) = path.last() {
            let mut steps = [
                (row + 2, col),
                (row, col + 2),
                (row.wrapping_sub(2), col),
                (row, col.wrapping_sub(2)),
            ];
            self.roll_shuffle(&mut steps);
            match steps.into_iter().find(|&(r, c)| r < rows && c < cols && walls[r][c]) {
                Some((r, c)) => {
                    walls[(row + r) / 2][(col + c) / 2] = false;
                    walls[r][c] = false;
                    path.push((r, c));
                }
                None => drop(path.pop()),
            }
        }

        // With an even side, the last line was not reached. It repeats the one before it.
        if rows % 2 == 0 {
            walls[rows - 1] = walls[rows - 2].clone();
        }
        if cols % 2 == 0 {
            walls.iter_mut().for_each(|line| line[cols - 1] = line[cols - 2]);
        }
    }

    /// `count` different cells.
    #[track_caller]
    fn places(&mut self, rows: usize, cols: usize, count: usize) -> Vec<(usize, usize)> {
        assert!(count <= rows * cols, "{count} marks do not fit on {rows}×{cols} cells");
        let are_far_apart = self.roll_index(3) < if self.plan.largest { 2 } else { 1 };

        let mut places = Vec::new();
        for index in 0..count {
            let corners = [(0, 0), (rows - 1, cols - 1), (0, cols - 1), (rows - 1, 0)];
            let (row, col) = match corners.get(index) {
                Some(&corner) if are_far_apart => corner,
                _ => (self.roll_index(rows), self.roll_index(cols)),
            };
            let mut at = self.choose_index(row, rows) * cols + self.choose_index(col, cols);
            while places.contains(&(at / cols, at % cols)) {
                at = (at + 1) % (rows * cols);
            }
            places.push((at / cols, at % cols));
        }
        places
    }
}

fn dig_snake(walls: &mut Walls) {
    let last_row = walls.len() - 1;
    for (row, line) in walls.iter_mut().enumerate() {
        let gap = if row % 4 == 1 { line.len() - 1 } else { 0 };
        if row % 2 == 0 || row == last_row {
            line.fill(false);
        }
        line[gap] = false;
    }
}
