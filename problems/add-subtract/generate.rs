use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.size(2..=101);
    // Runs of pluses between minuses decide whether a bracket pays. With pluses alone, the sum
    // passes any small stand-in for infinity.
    let minus = random.pick(&[0.5, 0.5, 0.25, 0.1, 0.8, 0.0, 1.0]);
    let values = random.pick(&[1..=1000, 1..=1000, 1..=9, 990..=1000]);

    let pairs = random.vec(count, |r| {
        let sign = if r.chance(minus) { "-" } else { "+" };
        [sign.to_string(), r.int::<i32>(values.clone()).to_string()]
    });
    pairs.into_iter().flatten().skip(1).collect()
}
