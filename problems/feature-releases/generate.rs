use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let count = random.size(1..=100);
    // Fast work ends within a few days, so that rounding decides the ties. Slow work spreads out.
    let speed_range = random.pick(&[1..=100, 1..=10, 2..=4, 15..=50, 1..=1]);
    // Features that mostly finish in order make many releases.
    let is_nearly_in_order = random.chance(0.4);

    let mut features = random.vec(count, |r| (r.int(1..=99), r.int(speed_range.clone())));
    if is_nearly_in_order {
        features.sort_by_key(|&(progress, speed)| (100 - progress) / speed);
        for _ in 0..random.int(0..=2) {
            features.swap(random.int(0..=count - 1), random.int(0..=count - 1));
        }
    }
    features.into_iter().unzip()
}
