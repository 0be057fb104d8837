use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(3..=13);
    // A short reach gives many trios and equal numbers. A step of 500 carries them to the limits.
    let (reach, step) = random.pick(&[(3, 1), (1, 1), (10, 1), (2, 500), (1000, 1)]);
    let mut number: Vec<i32> = random.vec(count, |r| r.int(-reach..=reach) * step);

    // Spread-out numbers seldom make a trio by chance.
    let third = -number[0] - number[1];
    if random.chance(0.5) && third.abs() <= 1000 {
        number[2] = third;
    }
    random.shuffle(&mut number);
    number
}
