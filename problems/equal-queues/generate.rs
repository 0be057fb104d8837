use judge::Random;

const MOST: i64 = 1_000_000_000;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let length = random.size(1..=300_000);
    let style = random.pick(&["planted", "planted", "planted", "far", "even", "any"]);
    let largest = random.pick(&[3, 10, 1000, MOST]);
    let mut ring = random.vec(2 * length, |r| r.int(1..=largest));

    // Random queues can hardly ever be balanced, so one stretch is made to hold half the total.
    // A single item near the end of the second queue takes the most moves, almost 3n.
    let start = if style == "far" { 2 * length - 2 } else { random.int(0..=2 * length - 1) };
    let end = if style == "far" { start + 1 } else { random.int(start + 1..=2 * length) };
    let total: i64 = ring.iter().sum();
    let mut surplus = 2 * ring[start..end].iter().sum::<i64>() - total;
    match style {
        "any" => {}
        "even" => ring[0] += if ring[0] > 1 { -(total % 2) } else { total % 2 },
        _ => {
            for (place, item) in ring.iter_mut().enumerate() {
                let is_on_lighter_side = (start..end).contains(&place) == (surplus < 0);
                let added = if is_on_lighter_side { surplus.abs().min(MOST - *item) } else { 0 };
                *item += added;
                surplus -= added * surplus.signum();
            }
        }
    }

    let ring: Vec<i32> = ring.into_iter().map(|item| item as i32).collect();
    (ring[..length].to_vec(), ring[length..].to_vec())
}
