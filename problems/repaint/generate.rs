use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<i32>) {
    let share = random.pick(&[0.5, 0.95, 0.2, 1.0]);
    let widest = random.pick(&[3, 1, 6, 300, 100_000]);
    let n = random.size(1..=100_000) as i32;
    // A few metres more, so that even a small wall has room for several strokes.
    let n = (n + random.int(0..=12)).min(100_000);
    let m = random.int(1..=widest.min(n));

    let mut section: Vec<i32> = (1..=n).filter(|_| random.chance(share)).collect();
    if section.is_empty() {
        section.push(random.int(1..=n));
    }
    (n, m, section)
}
