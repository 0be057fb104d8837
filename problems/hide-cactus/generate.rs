use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let shape = random.pick(&["square", "square", "any", "any", "row", "column"]);
    let plot = random.pick(&["small", "small", "half", "any"]);
    let rain = random.pick(&["everywhere", "everywhere", "nearly everywhere", "any", "light"]);
    let is_shuffled = random.pick(&[true, true, false]);

    // In steps of four, so that small inputs have room for a plot to move.
    let most_cells = 4 * random.size(1..=125_000) - random.int(0..=3);
    let m = match shape {
        "square" => most_cells.isqrt(),
        "any" => random.int(1..=most_cells.min(2 * most_cells.isqrt())),
        "row" => 1,
        _ => most_cells,
    };
    let n = most_cells / m;
    let [h, w] = [m, n].map(|side| match plot {
        "small" => random.int(1..=side.div_ceil(2).min(4)),
        "half" => side.div_ceil(2),
        _ => random.int(1..=side),
    });

    let cells = m * n;
    let count = match rain {
        "everywhere" => cells,
        "nearly everywhere" => cells - random.int(0..=(cells - 1).min(3)),
        "any" => random.int(1..=cells),
        // About one drop for each plot, so that a dry one may or may not be left.
        _ => random.int(1..=cells.min(2 * cells / (h * w))),
    };
    let mut order = random.distinct(cells, 0..=cells - 1);
    if is_shuffled {
        random.shuffle(&mut order);
    }
    let drops = order[..count].iter().map(|at| vec![(at / n) as i32, (at % n) as i32]).collect();
    (m as i32, n as i32, h as i32, w as i32, drops)
}
