use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let is_growing = random.pick(&[true, false, false]);
    // Every odd width has the same answer, so a few of them are enough.
    let is_odd = random.pick(&[false, false, false, false, false, true]);
    let half = if is_growing { random.amount(1..=2500) } else { random.int(1..=2500) };
    2 * half - i32::from(is_odd)
}
