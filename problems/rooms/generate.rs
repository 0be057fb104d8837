use judge::Random;

const DIRECTIONS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(1..=100_000);
    // In a small box the line crosses and retraces itself. With a drift it leaves any fixed board.
    let reach = random.pick(&[1, 1, 1, 2, 4, i32::MAX]);
    let all = vec![0, 1, 2, 3, 4, 5, 6, 7];
    let arrows = random.pick(&[
        all.clone(),
        all.clone(),
        all,
        vec![1, 3, 5, 7, 0, 4],
        vec![0, 2, 4, 6],
        vec![5, 5, 5, 5, 5, 2, 7, 1, 3],
    ]);

    let (mut x, mut y) = (0, 0);
    random.vec(count, |r| {
        let stays_inside = |&arrow: &usize| {
            let (dx, dy) = DIRECTIONS[arrow];
            i32::abs(x + dx) <= reach && i32::abs(y + dy) <= reach
        };
        let arrow = r.until(|r| r.pick(&arrows), stays_inside);
        (x, y) = (x + DIRECTIONS[arrow].0, y + DIRECTIONS[arrow].1);
        arrow as i32
    })
}
