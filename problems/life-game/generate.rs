use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, cols, n) = (random.size(3..=20), random.size(3..=20), random.size(1..=40));
    let density = random.pick(&[0.5, 0.05, 0.25, 0.75, 0.95]);
    let board = random.vec(rows, |r| r.vec(cols, |r| i32::from(r.chance(density))));
    let position = random.vec(n, |r| vec![r.int(0..=rows as i32 - 1), r.int(0..=cols as i32 - 1)]);
    (n as i32, board, position)
}
