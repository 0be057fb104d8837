use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let length = random.size(1..=1000);
    // Large numbers of one sign do not cancel, so the sum nears its limit.
    let ranges = [-1000..=1000, -1000..=1000, -5..=5, 990..=1000, -1000..=-990];
    let (a_range, b_range) = (random.pick(&ranges), random.pick(&ranges));
    let a = random.vec(length, |r| r.int(a_range.clone()));
    let b = random.vec(length, |r| r.int(b_range.clone()));
    (a, b)
}
