use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, cols) = (random.size(1..=1000), random.size(1..=1000));
    let count = random.size(1..=250_000);
    // With small numbers, many buildings end at exactly 0 or 1.
    let (sturdiest, strongest) = random.pick(&[(1000, 500), (4, 3), (100, 100)]);
    // A small input also keeps to the numbers of the exam's accuracy tests.
    let most = if rows.max(cols).max(count) <= 100 { 100 } else { 1000 };
    let (sturdiest, strongest) = (sturdiest.min(most), strongest.min(most));
    let attacks = random.pick(&[0.5, 0.5, 0.7]);

    let board = random.vec(rows, |r| r.vec(cols, |r| r.int(1..=sturdiest)));
    let skill = random.vec(count, |r| {
        let (top, bottom) = span(r, rows);
        let (left, right) = span(r, cols);
        let kind = if r.chance(attacks) { 1 } else { 2 };
        vec![kind, top, left, bottom, right, r.int(1..=strongest)]
    });
    (board, skill)
}

fn span(random: &mut Random, length: usize) -> (i32, i32) {
    let last = length as i32 - 1;
    let (one, other) = (random.int(0..=last), random.int(0..=last));
    (one.min(other), one.max(other))
}
