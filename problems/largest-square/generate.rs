use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let style = random.pick(&["noise", "noise", "planted", "planted", "holes", "holes", "rim"]);
    let density = random.pick(&[0.8, 0.9, 0.5, 0.1]);
    let holes = random.pick(&[0, 1, 2, 3, 6]);
    let rows = random.size(1..=1000);
    let cols = random.size(1..=1000);

    let mut board = match style {
        "holes" => vec![vec![1; cols]; rows],
        _ => random.vec(rows, |r| r.vec(cols, |r| i32::from(r.chance(density)))),
    };
    match style {
        "planted" => {
            let most = rows.min(cols);
            let side = random.int(most.div_ceil(2)..=most);
            let (top, left) = (random.int(0..=rows - side), random.int(0..=cols - side));
            for row in &mut board[top..top + side] {
                row[left..left + side].fill(1);
            }
        }
        "holes" => {
            for _ in 0..holes {
                board[random.int(0..=rows - 1)][random.int(0..=cols - 1)] = 0;
            }
        }
        // Ones are left only in the first row and the first column.
        "rim" => {
            for row in &mut board[1..] {
                row[1..].fill(0);
            }
        }
        _ => {}
    }
    board
}
