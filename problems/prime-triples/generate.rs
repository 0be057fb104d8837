use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(3..=50);
    // Close numbers make equal sums, and high ones pass the end of a sieve that is too short.
    let close = 2 * count as i32 + 4;
    let range = random.pick(&[1..=1000, 1..=1000, 1..=close, 1000 - close..=1000]);
    random.distinct(count, range)
}
