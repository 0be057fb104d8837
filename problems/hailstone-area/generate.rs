use judge::Random;

/// The one start whose whole area is above the limit of 2²⁷.
const TOO_HIGH: i32 = 9663;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    let most = random.pick(&[10_000, 10_000, 30]);
    let k = random.until(|r| r.int(2..=most), |&k| k != TOO_HIGH);
    let count = random.size(1..=10_000);
    let steps = steps_to_one(k);

    let ranges = random.vec(count, |r| {
        let start = r.int(0..=steps.min(199));
        let (a, from_end) = match r.pick(&["inside", "inside", "inside", "nearly empty", "any"]) {
            "inside" => (start, r.int(0..=steps - start)),
            "nearly empty" => (start, steps - start + r.int(-1..=1)),
            _ => (r.int(0..=199), r.int(0..=199)),
        };
        vec![a, -from_end.clamp(0, 199)]
    });
    (k, ranges)
}

fn steps_to_one(mut height: i32) -> i32 {
    let mut steps = 0;
    while height > 1 {
        height = if height % 2 == 0 { height / 2 } else { 3 * height + 1 };
        steps += 1;
    }
    steps
}
