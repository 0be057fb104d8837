use judge::Random;

const MOST: i32 = 100_000_000;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let style = random.pick(&["any", "any", "common factor", "common factor", "close", "thin"]);
    let side = random.amount(1..=MOST);
    let (w, h) = match style {
        "any" => (side, random.amount(1..=MOST)),
        // The cut then passes through corners, where a rounded slope goes astray.
        "common factor" => {
            let (a, b) = (random.int(1..=60), random.int(1..=60));
            let factor = (side / a.max(b)).max(random.int(1..=12));
            (a * factor, b * factor)
        }
        "close" => (side, (side - random.int(0..=2)).max(1)),
        _ => (side, random.int(1..=3)),
    };
    if random.chance(0.5) {
        (h, w)
    } else {
        (w, h)
    }
}
