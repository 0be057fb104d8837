use judge::Random;

const MOST: i32 = 1_000_000;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let style = random.pick(&["any", "any", "multiple", "near a point", "near a point"]);
    let most_k = random.pick(&[5, 100, MOST, MOST]);
    // The work is d / k, so that is the size.
    let steps = random.size(0..=MOST as usize) as i32;
    let k = random.int(1..=most_k.min(MOST / steps.max(1)));
    let d = match style {
        "any" => steps * k + random.int(0..=k - 1),
        "multiple" => steps * k,
        // A point lies on the circle, or just to either side of it.
        _ => {
            let (x, y) = (i64::from(steps * k), i64::from(random.int(0..=steps) * k));
            (x * x + y * y).isqrt() as i32 + random.int(0..=1)
        }
    };
    (k, d.clamp(1, MOST))
}
