use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let style = random.pick(&["in turn", "in turn", "in turn", "in turn", "off by one", "any"]);
    let (noughts, crosses) = match style {
        // With the counts right, only the lines decide.
        "in turn" => {
            let moves: usize = random.pick(&[1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9]);
            (moves.div_ceil(2), moves / 2)
        }
        // A winning board with the wrong counts is easy to let through.
        "off by one" => {
            random.pick(&[(2, 0), (3, 1), (4, 2), (5, 3), (1, 2), (2, 3), (3, 4), (4, 5)])
        }
        _ => random.until(|r| (r.int(0..=9), r.int(0..=9)), |(o, x)| o + x <= 9),
    };
    let mut cells = ['.'; 9];
    cells[..noughts].fill('O');
    cells[noughts..noughts + crosses].fill('X');
    random.shuffle(&mut cells);
    cells.chunks(3).map(String::from_iter).collect()
}
