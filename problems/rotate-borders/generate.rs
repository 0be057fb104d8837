use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<Vec<i32>>) {
    let repeating_odds = random.pick(&[0.0, 0.0, 0.4]);
    let rows = random.size(2..=100) as i32;
    let columns = random.size(2..=100) as i32;
    // A number in the wrong place shows only in a later query, so even small matrices get many.
    let per_step = random.pick(&[1, 2, 4]);
    let count = per_step * random.size(1..=10_000 / per_step);

    let mut queries: Vec<Vec<i32>> = Vec::new();
    for _ in 0..count {
        if !queries.is_empty() && random.chance(repeating_odds) {
            queries.push(random.pick(&queries));
        } else {
            let (top, bottom) = two_lines(random, rows);
            let (left, right) = two_lines(random, columns);
            queries.push(vec![top, left, bottom, right]);
        }
    }
    (rows, columns, queries)
}

fn two_lines(random: &mut Random, lines: i32) -> (i32, i32) {
    let first = random.int(1..=lines - 1);
    (first, random.int(first + 1..=lines))
}
