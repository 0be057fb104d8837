use judge::Random;

const NAMES: [&str; 4] = ["code", "date", "maximum", "remain"];
/// Each column's greatest value. A date is a count of days until the input is complete.
const MOST: [i32; 4] = [100_000, 365_000, 10_000, 10_000];
const MONTH_LENGTHS: [i32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DATE: usize = 1;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, String, i32, String) {
    let count = random.size(1..=500);
    let (ext, sort_by) = (random.pick(&[0, 1, 2, 3]), random.pick(&[0, 1, 2, 3]));
    let mut data = random
        .until(|r| rows(r, count, sort_by), |data| data.iter().any(|row| row[ext] < MOST[ext]));

    // The bound is often a row's own value or just above it, and always keeps a row.
    let least = data.iter().map(|row| row[ext]).min().unwrap();
    let own = random.pick(&data)[ext];
    let anywhere = random.int(least..=MOST[ext]);
    let bound = random.pick(&[own, own + 1, anywhere]).clamp(least + 1, MOST[ext]);

    for row in &mut data {
        row[DATE] = date(row[DATE]);
    }
    let val_ext = if ext == DATE { date(bound) } else { bound };
    (data, NAMES[ext].to_string(), val_ext, NAMES[sort_by].to_string())
}

/// The codes all differ, and so do the values in the column `sort_by`.
fn rows(random: &mut Random, count: usize, sort_by: usize) -> Vec<Vec<i32>> {
    let codes = random.distinct(count, 1..=MOST[0]);
    let keys = random.distinct(count, 1..=MOST[sort_by]);

    let mut rows = Vec::new();
    for (code, key) in codes.into_iter().zip(keys) {
        let day = if sort_by == DATE { key } else { random.int(1..=MOST[DATE]) };
        let (maximum, remain) = match NAMES[sort_by] {
            "maximum" => (key, random.int(1..=key)),
            "remain" => (random.int(key..=10_000), key),
            _ => {
                let maximum = random.int(1..=10_000);
                (maximum, random.int(1..=maximum))
            }
        };
        rows.push(vec![code, day, maximum, remain]);
    }
    random.shuffle(&mut rows);
    rows
}

/// Day 1 is 20000101, and leap days are left out.
fn date(day: i32) -> i32 {
    let year = 2000 + (day - 1) / 365;
    let mut rest = (day - 1) % 365;
    let mut month = 0;
    while rest >= MONTH_LENGTHS[month] {
        rest -= MONTH_LENGTHS[month];
        month += 1;
    }
    year * 10_000 + (month as i32 + 1) * 100 + rest + 1
}
