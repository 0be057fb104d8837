use judge::Random;

type Table = Vec<Vec<i32>>;

pub fn generate(random: &mut Random) -> (i32, Vec<String>, Table, Table) {
    let (rows, cols) = (random.size(2..=40), random.size(2..=40));
    let (floors, count) = (random.size(1..=10) as i32, random.size(2..=15));
    let mut grid = random.grid(rows, cols, '.', '#', &[]);
    // An open corner around the lift leaves room for at least three panels.
    let (top, left) = (random.int(0..=rows - 2), random.int(0..=cols - 2));
    for line in &mut grid[top..top + 2] {
        line[left..left + 2].fill('.');
    }
    let lift = (top + random.int(0..=1), left + random.int(0..=1));
    grid[lift.0][lift.1] = '@';

    // Panels on different floors often share a cell of the map.
    let mut cells = corridors_from(&grid, lift);
    random.shuffle(&mut cells);
    cells.truncate(random.pick(&[count, 4 * count]));
    let count = count.min(cells.len() * floors as usize);
    let panels = random.unique(count, |random| {
        let (row, col) = random.pick(&cells);
        vec![random.int(1..=floors), row as i32 + 1, col as i32 + 1]
    });

    let seqs = safety_order(random, panels.len());
    (floors, grid.into_iter().map(String::from_iter).collect(), panels, seqs)
}

fn corridors_from(grid: &[Vec<char>], lift: (usize, usize)) -> Vec<(usize, usize)> {
    let mut unseen = grid.to_vec();
    let (mut found, mut stack) = (Vec::new(), vec![lift]);
    while let Some((row, col)) = stack.pop() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < grid.len() && c < grid[0].len() && unseen[r][c] == '.' {
                unseen[r][c] = '#';
                found.push((r, c));
                stack.push((r, c));
            }
        }
    }
    found
}

/// Pairs that agree with one order of the panels, so they have no cycle.
fn safety_order(random: &mut Random, count: usize) -> Vec<Vec<i32>> {
    if random.chance(0.1) {
        return (1..count as i32).map(|a| vec![a, a + 1]).collect();
    }
    let mut order: Vec<i32> = (1..=count as i32).collect();
    random.shuffle(&mut order);
    let mut pairs = Vec::new();
    for (place, &a) in order.iter().enumerate() {
        pairs.extend(order[place + 1..].iter().map(|&b| vec![a, b]));
    }
    random.shuffle(&mut pairs);
    pairs.truncate(random.pick(&[1, 2, count / 2, count, 2 * count, 100]));
    pairs
}
