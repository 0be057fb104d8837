use judge::Random;

type Grid = Vec<Vec<i32>>;

pub fn generate(random: &mut Random) -> (Grid, Grid) {
    let flaw = random.pick(&["none", "none", "near", "near", "near", "anywhere", "mirror", "key"]);
    let n = random.size(3..=20);
    let m = if random.chance(0.4) { n } else { random.int(3..=n) };
    let density = random.pick(&[0.5, 0.5, 0.25, 0.8]);
    let mut key = random.vec(m, |r| r.vec(m, |r| i32::from(r.chance(density))));

    // The lock is a print of the key, which may hang over any edge.
    let reach = random.pick(&[m as i32 - 1, m as i32 - 1, 1, 0]);
    let shifts: Vec<i32> = (-reach..=(n - m) as i32 + reach).collect();
    let (top, left) = (random.pick(&shifts), random.pick(&shifts));
    let mut lock = vec![vec![1; n]; n];
    let mut covered = Vec::new();
    for (row, line) in key.iter().enumerate() {
        for (col, bump) in line.iter().enumerate() {
            let (row, col) = (top + row as i32, left + col as i32);
            if (0..n as i32).contains(&row) && (0..n as i32).contains(&col) {
                lock[row as usize][col as usize] -= bump;
                covered.push((row as usize, col as usize));
            }
        }
    }

    match flaw {
        "near" => {
            let (row, col) = random.pick(&covered);
            lock[row][col] ^= 1;
        }
        "anywhere" => lock[random.int(0..=n - 1)][random.int(0..=n - 1)] ^= 1,
        "mirror" => key.reverse(),
        "key" => key[random.int(0..=m - 1)][random.int(0..=m - 1)] ^= 1,
        _ => {}
    }
    // With no holes and four solid corners, the answer would hang on whether the key may lie wholly
    // off the lock, which the task does not say.
    if lock.iter().flatten().all(|&cell| cell == 1) {
        key[0][0] = 0;
    }
    for _ in 0..random.pick(&[0, 1, 2, 3]) {
        key = (0..m).map(|col| key.iter().rev().map(|line| line[col]).collect()).collect();
    }
    (key, lock)
}
