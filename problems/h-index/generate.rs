use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(1..=1000);
    // Citations are compared with a number of papers, so they mostly stay near that number. With
    // the whole range, the answer tends to be the count itself, which no paper need have.
    let papers = count as i32;
    let near_count = (papers - 2).max(0)..=papers + 1;
    let cited = random.pick(&[0..=papers, 0..=2 * papers, 0..=papers / 2, near_count, 0..=10_000]);

    if random.chance(0.5) {
        random.numbers(count, cited)
    } else {
        random.vec(count, |r| r.int(cited.clone()))
    }
}
