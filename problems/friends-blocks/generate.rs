use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<String>) {
    let is_a_chain = random.chance(0.4);
    let kind_count = random.pick(&[2, 2, 2, 3, 3, 4, 8]);
    let least = random.pick(&[2, 4]);
    let (m, n) = (random.size(least..=30), random.size(least..=30));
    // Any letter can be a block, also one that a solution would like to use for an empty cell.
    let letters: Vec<char> = ('A'..='Z').collect();
    let kinds = random.unique(kind_count, |r| r.pick(&letters));

    // Each column runs from the bottom up.
    let mut columns = vec![Vec::new(); n];
    if is_a_chain {
        push_in_squares(random, &mut columns, m, &kinds);
    }
    let pool = if random.chance(0.3) { random.few(&kinds) } else { kinds };
    for column in &mut columns {
        column.extend(random.vec(m - column.len(), |r| r.pick(&pool)));
    }

    let row = |y: usize| columns.iter().map(|column| column[y]).collect();
    (m as i32, n as i32, (0..m).rev().map(row).collect())
}

/// Plays the game backwards: a new square splits older ones, which close again when it has gone.
fn push_in_squares(random: &mut Random, columns: &mut [Vec<char>], height: usize, kinds: &[char]) {
    for _ in 0..columns.len() * height / 3 {
        let x = random.int(1..=columns.len() - 1);
        let (left, right) = (columns[x - 1].len(), columns[x].len());
        if left.max(right) + 2 <= height {
            let y = random.int(0..=left.min(right));
            let kind = random.pick(kinds);
            for column in &mut columns[x - 1..=x] {
                column.insert(y, kind);
                column.insert(y, kind);
            }
        }
    }
}
