use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let rows = random.size(1..=100_000);
    // A narrow range puts ties in a row, where "the second best" is easy to get wrong.
    let scores = random.narrow(1..=100);
    random.vec(rows, |r| r.vec(4, |r| r.int(scores.clone())))
}
