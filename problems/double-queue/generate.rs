use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let most = random.pick(&[30, 20_000, 20_000, 1_000_000]);
    let count = random.size(1..=most);
    // The chance of an insertion in each third of the log. Only the final ends are returned, so a
    // queue that fills and then drains shows the most of what it held.
    let inserting = random.pick(&[
        [0.6, 0.6, 0.6],
        [1.0, 0.6, 0.1],
        [1.0, 1.0, 0.0],
        [0.9, 0.1, 0.7],
        [0.3, 0.9, 0.5],
    ]);
    // Deleting mostly from one end reaches the numbers that the other end has already taken.
    let from_top = random.pick(&[0.5, 0.5, 0.15, 0.85]);
    // Few values repeat; one sign upsets a start from 0; mixed lengths upset an order of strings.
    let values =
        random.pick(&[-3..=3, 1..=12, -12..=-1, -999..=999, -1_000_000_000..=1_000_000_000]);

    let mut operations = Vec::with_capacity(count);
    for index in 0..count {
        operations.push(if random.chance(inserting[3 * index / count]) {
            format!("I {}", random.int(values.clone()))
        } else if random.chance(from_top) {
            "D 1".to_string()
        } else {
            "D -1".to_string()
        });
    }
    operations
}
