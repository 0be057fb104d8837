use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let widest = random.pick(&[1000, 8, 30, 1000]);
    let highest = random.pick(&[widest, widest, 8, 1000]);
    let count = random.size(2..=1000);
    let (m, n): (i32, i32) = (random.int(3..=widest), random.int(3..=highest));
    let start = (random.int(1..=m - 1), random.int(1..=n - 1));
    let balls = random.vec(count, |r| {
        let (x, y) = r.until(|r| target(r, m, n, start), |&at| at != start);
        vec![x, y]
    });
    (m, n, start.0, start.1, balls)
}

/// Only a target in the start's row or column can block a shot, and chance seldom puts one there.
fn target(random: &mut Random, m: i32, n: i32, (start_x, start_y): (i32, i32)) -> (i32, i32) {
    let (x, y) = (random.int(1..=m - 1), random.int(1..=n - 1));
    match random.pick(&["any", "any", "row", "column", "near"]) {
        "any" => (x, y),
        "row" => (x, start_y),
        "column" => (start_x, y),
        _ => (
            (start_x + random.int(-2..=2)).clamp(1, m - 1),
            (start_y + random.int(-2..=2)).clamp(1, n - 1),
        ),
    }
}
