use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, i32, i32, i32) {
    let span = random.pick(&["wide", "wide", "all", "any"]);
    let ties = random.pick(&[3, 1, 30, 1_000_000]);
    let largest = random.pick(&[20, 1_000_000, 1_000_000]);
    let rows = random.size(1..=2500);
    let cols = random.size(1..=500);
    let col = random.int(1..=cols);

    let keys: Vec<i32> = random.distinct(rows, 1..=largest.max(rows as i32));
    // The sorting column takes few values, so that the keys often decide.
    let least = random.int(1..=1_000_001 - ties);
    let mut data = Vec::new();
    for key in keys {
        let mut row = random.vec(cols, |r| r.int(1..=largest));
        row[col - 1] = least + random.int(0..=ties - 1);
        row[0] = key;
        data.push(row);
    }

    let (begin, end) = match span {
        "wide" => (random.int(1..=rows / 3 + 1), random.int(rows - rows / 3..=rows)),
        "all" => (1, rows),
        _ => (random.int(1..=rows), random.int(1..=rows)),
    };
    (data, col as i32, begin.min(end) as i32, begin.max(end) as i32)
}
