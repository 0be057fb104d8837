use judge::Random;

const SIDE: usize = 5;
const CELLS: usize = SIDE * SIDE;

pub fn generate(random: &mut Random) -> Vec<Vec<String>> {
    random.vec(5, room)
}

/// A room that keeps the rule, mostly with one cell changed after that. A room filled at random
/// breaks the rule in many places, and a check that misses one of them would still be right.
fn room(random: &mut Random) -> Vec<String> {
    let partition_odds = random.pick(&[0.0, 0.2, 0.5, 0.9]);
    let mut cells = random.vec(CELLS, |r| if r.chance(partition_odds) { 'X' } else { 'O' });
    let mut order: Vec<usize> = (0..CELLS).collect();
    random.shuffle(&mut order);

    for &cell in &order[..random.pick(&[0, 1, 2, 3, 4, 6, 9, CELLS])] {
        if people_beside(&cells, cell) == 0 {
            cells[cell] = 'P';
        }
    }
    let mut needed_partitions = Vec::new();
    for cell in 0..CELLS {
        if people_beside(&cells, cell) >= 2 {
            cells[cell] = 'X';
            needed_partitions.push(cell);
        }
    }

    match random.pick(&["none", "person", "partition"]) {
        "person" => cells[random.pick(&order)] = 'P',
        "partition" if !needed_partitions.is_empty() => {
            cells[random.pick(&needed_partitions)] = 'O';
        }
        _ => {}
    }
    cells.chunks(SIDE).map(String::from_iter).collect()
}

fn people_beside(cells: &[char], cell: usize) -> usize {
    let distance =
        |other: usize| (cell / SIDE).abs_diff(other / SIDE) + (cell % SIDE).abs_diff(other % SIDE);
    (0..CELLS).filter(|&other| cells[other] == 'P' && distance(other) == 1).count()
}
