use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let least = random.pick(&[2, 4, 6]);
    let (rows, cols) = (random.size(least..=10), random.size(least..=10));
    let count = random.size(1..=1000);
    // Large apps on a crowded board wrap in chains, and come round to push the first app again.
    let largest = random.pick(&[1, 2, 3, 3, 4, 10]).min(rows).min(cols);
    let crowding = random.pick(&[0.1, 0.4, 0.7, 1.0]);

    let mut board = vec![vec![0; cols]; rows];
    let mut apps = 0;
    for side in (1..=largest).rev() {
        for _ in 0..(rows * cols).div_ceil(side * side) {
            let (top, left) = (random.int(0..=rows - side), random.int(0..=cols - side));
            let lines = &mut board[top..top + side];
            let is_free =
                lines.iter().all(|line| line[left..left + side].iter().all(|&id| id == 0));
            if is_free && (apps == 0 || random.chance(crowding)) {
                apps += 1;
                for line in lines {
                    line[left..left + side].fill(apps);
                }
            }
        }
    }
    let mut ids: Vec<i32> = (0..=apps).collect();
    random.shuffle(&mut ids[1..]);
    for cell in board.iter_mut().flatten() {
        *cell = ids[*cell as usize];
    }

    let arrows = random.few(&[1, 2, 3, 4]);
    let commands = random.vec(count, |r| vec![r.int(1..=apps), r.pick(&arrows)]);
    (board, commands)
}
