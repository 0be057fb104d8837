use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<i32>, Vec<i32>) {
    let n = random.size(1..=100_000);
    // A small truck makes many trips to one house, and a large one serves many houses in a trip.
    let largest_cap = random.pick(&[5, 50, 1, 50]);
    let cap = random.int(1..=largest_cap);
    (cap, n as i32, boxes(random, n, cap), boxes(random, n, cap))
}

fn boxes(random: &mut Random, n: usize, cap: i32) -> Vec<i32> {
    // Counts up to `cap` often fill the truck exactly, just before a house that needs nothing.
    let counts = random.pick(&[0..=cap, 0..=50, 0..=2, 0..=50, 45..=50]);
    let idle_share = random.pick(&[0.0, 0.0, 0.5, 0.9]);
    // The far houses may need nothing, so that deliveries and pickups end in different places.
    let reach = if random.chance(0.3) { random.int(0..=n) } else { n };

    let mut boxes = random.numbers(n, counts);
    for (house, count) in boxes.iter_mut().enumerate() {
        if house >= reach || random.chance(idle_share) {
            *count = 0;
        }
    }
    boxes
}
