use judge::Random;

/// These take about 500 steps, and each doubling adds one.
const LONG_WALKS: [i32; 4] = [626_331, 837_799, 1_056_935, 1_585_403];

pub fn generate(random: &mut Random) -> i32 {
    if random.chance(0.03) {
        return random.pick(&LONG_WALKS) << random.int(0..=2);
    }
    let most = random.pick(&[1000, 100_000, 7_999_999, 7_999_999]);
    random.int(1..=most)
}
