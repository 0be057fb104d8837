use judge::Random;

const MOST: i32 = 10_000_000;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let gap = random.size(0..=2 * MOST as usize) as i32;
    // Near zero the signs mix, and far from it a few hundred numbers overflow an `i32`.
    let reach = random.pick(&[20, MOST, MOST]).max(gap).min(MOST);
    let low = random.int(-reach..=reach - gap);
    random.pick(&[(low, low + gap), (low + gap, low)])
}
