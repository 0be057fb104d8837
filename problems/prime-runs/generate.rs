use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let k = random.pick(&[3, 3, 4, 5, 6, 7, 8, 9, 10, 10]);
    // Many zeros give several short runs, with ones, squares and repeats. None give one long run.
    let zeros = random.pick(&[0.35, 0.35, 0.2, 0.5, 0.0]);
    let most = random.pick(&[1_000_000, 1_000_000, 1_000_000, 30_000, 500]);
    let digits = Vec::from_iter(1..k);

    let mut n = random.pick(&digits);
    loop {
        let longer = n * k + if random.chance(zeros) { 0 } else { random.pick(&digits) };
        if longer > most {
            return (n, k);
        }
        n = longer;
    }
}
