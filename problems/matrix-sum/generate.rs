use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, cols) = (random.size(1..=500), random.size(1..=500));
    // Long values would only make a large matrix slow to read.
    let most = if rows * cols <= 100 { random.pick(&[9, 1000, 1_000_000_000]) } else { 99 };
    let least = random.pick(&[0, -most]);
    let mut matrix = || random.vec(rows, |r| r.vec(cols, |r| r.int(least..=most)));
    (matrix(), matrix())
}
