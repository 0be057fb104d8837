use judge::Random;

const PATTERNS: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

pub fn generate(random: &mut Random) -> Vec<i32> {
    // Some exams must outlast the 40 questions after which all the patterns start again together.
    let least = random.pick(&[1, 1, 8, 40]);
    let count = random.size(least..=10_000);
    if random.chance(0.3) {
        return random.numbers(count, 1..=5);
    }

    // Most answers favour the rival who is behind. That keeps even a long exam close, so ties are
    // common and one miscounted question changes the result.
    let rivals = random.pick(&[&[0, 1, 2][..], &[2, 1, 0], &[0, 1], &[0, 2], &[1, 2]]);
    let mut scores = [0; 3];
    let mut question = 0;
    random.vec(count, |r| {
        let guesses = PATTERNS.map(|pattern| pattern[question % pattern.len()]);
        let behind = rivals.iter().copied().min_by_key(|&rival| scores[rival]).unwrap_or(0);
        let answer = if r.chance(0.7) { guesses[behind] } else { r.int(1..=5) };

        for (score, guess) in scores.iter_mut().zip(guesses) {
            *score += i32::from(guess == answer);
        }
        question += 1;
        answer
    })
}
