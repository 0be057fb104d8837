use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<String>>, i32, i32) {
    let side = random.size(1..=7);
    // Few colours make matches common. Names of two letters begin alike, and contain one another.
    let kinds = random.pick(&[2, 2, 1, 3]);
    let shape = random.pick(&["[a-z]{1,3}", "[ab]{1,3}", "[a-z]{1,10}"]);
    let colours = random.unique(kinds, |r| r.pattern(shape));

    let board = random.vec(side, |r| r.vec(side, |r| r.pick(&colours)));
    let last = side as i32 - 1;
    (board, random.int(0..=last), random.int(0..=last))
}
