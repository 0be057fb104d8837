use judge::Random;

/// Values that run together when joined, that are equal as numbers, or that are ordinary.
const VALUES: [&str; 5] = ["[a-d]", "a{1,4}", "[01]{1,2}", "[a-z0-9]{1,8}", "[a-d]"];

pub fn generate(random: &mut Random) -> Vec<Vec<String>> {
    let style = random.pick(&["any", "any", "near copies"]);
    let pattern = random.pick(&VALUES);
    let width = random.size(1..=8).max(random.pick(&[1, 3, 4]));
    // With one row, right solutions differ on whether the empty set of columns is a key.
    let height = random.size(2..=20);
    // All columns share the values, so one row may be another in a different order.
    let values = random.unique(4, |r| r.pattern(pattern));
    let kinds = random.vec(width, |r| r.pick(&[2, 3, 2, 4, 1]));

    let first = random.vec(width, |r| r.pick(&values[..2]));
    let mut rows = vec![first];
    for _ in 0..3 * height {
        let row = if style == "any" {
            kinds.iter().map(|&kind| random.pick(&values[..kind])).collect()
        } else {
            // Rows that differ in few columns force those columns into every key, so keys get wide.
            let mut row = random.pick(&rows);
            for _ in 0..random.pick(&[1, 2, 3]) {
                row[random.int(0..=width - 1)] = random.pick(&values);
            }
            row
        };
        if rows.len() < height && !rows.contains(&row) {
            rows.push(row);
        }
    }
    if rows.len() == 1 {
        // The first row does not use this value.
        rows.push(vec![values[2].clone(); width]);
    }
    random.shuffle(&mut rows);
    rows
}
