//! WRONG: it brings in only the apps that the first push left across the edge.
//!
//! An app that comes in can push another over the edge, which must come in too.

use std::collections::VecDeque;

type Board = Vec<Vec<i32>>;

pub fn solution(board: Vec<Vec<i32>>, commands: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (rows, cols) = (board.len(), board[0].len());
    let mut apps = find_apps(&board);
    for command in &commands {
        // On a ring of n cells, n - 1 steps forward are one step back.
        let step = [(0, 1), (1, 0), (0, cols - 1), (rows - 1, 0)][command[1] as usize - 1];
        push(&mut apps, command[0] as usize - 1, step, rows, cols);
        let is_split = |app: App| app.top + app.side > rows || app.left + app.side > cols;
        // The mistake: this list is made only once.
        let split: Vec<usize> = (0..apps.len()).filter(|&index| is_split(apps[index])).collect();
        for index in split {
            for _ in 1..apps[index].side {
                if is_split(apps[index]) {
                    push(&mut apps, index, step, rows, cols);
                }
            }
        }
    }
    draw(&apps, rows, cols)
}

#[derive(Clone, Copy)]
struct App {
    top: usize,
    left: usize,
    side: usize,
}

impl App {
    fn cells(self, rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..self.side * self.side)
            .map(move |i| ((self.top + i / self.side) % rows, (self.left + i % self.side) % cols))
    }
}

/// The app with ID 1 comes first.
fn find_apps(board: &Board) -> Vec<App> {
    let (cells, cols) = (board.concat(), board[0].len());
    let app = |id: i32| {
        let corner = cells.iter().position(|&cell| cell == id)?;
        let area = cells.iter().filter(|&&cell| cell == id).count();
        Some(App { top: corner / cols, left: corner % cols, side: area.isqrt() })
    };
    (1..).map_while(app).collect()
}

fn push(apps: &mut [App], first: usize, step: (usize, usize), rows: usize, cols: usize) {
    let before = draw(apps, rows, cols);
    let mut is_pushed = vec![false; apps.len()];
    is_pushed[first] = true;
    let mut queue = VecDeque::from([first]);
    while let Some(index) = queue.pop_front() {
        let app = &mut apps[index];
        app.top = (app.top + step.0) % rows;
        app.left = (app.left + step.1) % cols;
        for (row, col) in app.cells(rows, cols) {
            let id = before[row][col] as usize;
            if id != 0 && !is_pushed[id - 1] {
                is_pushed[id - 1] = true;
                queue.push_back(id - 1);
            }
        }
    }
}

fn draw(apps: &[App], rows: usize, cols: usize) -> Board {
    let mut board = vec![vec![0; cols]; rows];
    for (id, app) in (1..).zip(apps) {
        for (row, col) in app.cells(rows, cols) {
            board[row][col] = id;
        }
    }
    board
}
