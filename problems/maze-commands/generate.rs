use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32, i32, i32, i32, i32) {
    let style = random.pick(&["even", "even", "even", "even", "even", "even", "odd", "short"]);
    let rows = random.size(2..=50) as i32;
    let columns = random.size(2..=50) as i32;
    let spare = random.size(0..=1250) as i32 * 2;

    let cells = random.unique(2, |r| (r.int(1..=rows), r.int(1..=columns)));
    let ((x, y), (r, c)) = (cells[0], cells[1]);
    let distance = (x - r).abs() + (y - c).abs();

    let mut k = match style {
        // The spare moves may run out on the way down, on the way left, or in the corner.
        "even" => distance + spare,
        // No route exists, and a search that ignores parity never ends.
        "odd" => distance + spare + 1,
        // The exit is too far, whatever the parity.
        _ => random.int(1..=(distance - 1).max(1)),
    };
    while k > 2500 {
        k -= 2;
    }
    (rows, columns, x, y, r, c, k)
}
