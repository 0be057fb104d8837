use judge::Random;

const MOST: usize = 1_000_000;
/// The least common multiple has to fit the answer's type.
const MOST_MULTIPLE: usize = i32::MAX as usize;

pub fn generate(random: &mut Random) -> (i32, i32) {
    if random.chance(0.5) {
        return (random.int(1..=1000), random.int(1..=1000));
    }

    // Two random numbers seldom share much, so these get a common factor.
    let most_common = random.pick(&[MOST, MOST / 10, 1000, 10]);
    let common = random.amount(1..=most_common);
    let n = common * random.size(1..=MOST / common);
    let m = common * random.size(1..=(MOST / common).min(MOST_MULTIPLE / n));
    if random.chance(0.5) {
        (n as i32, m as i32)
    } else {
        (m as i32, n as i32)
    }
}
