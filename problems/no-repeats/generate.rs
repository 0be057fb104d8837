use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(1..=1_000_000);
    // Short runs leave a long answer, and long ones make many removals.
    let change = random.pick(&[0.5, 1.0, 0.2, 0.01]);
    // With few digits, one soon returns after its run has ended. Zero is a tempting "none yet".
    let digits = random.pick(&[0..=9, 0..=9, 0..=1, 7..=9]);

    let mut digit = random.int(digits.clone());
    random.vec(count, |r| {
        if r.chance(change) {
            digit = r.int(digits.clone());
        }
        digit
    })
}
