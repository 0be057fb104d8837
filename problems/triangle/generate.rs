use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let height = random.size(1..=500);
    // All zeros defeat a memo that takes 0 for "not known yet", and high values a narrow sum.
    let values = random.pick(&[0..=9999, 0..=9999, 0..=9, 0..=1, 9990..=9999, 0..=0]);
    (1..=height).map(|width| random.vec(width, |r| r.int(values.clone()))).collect()
}
