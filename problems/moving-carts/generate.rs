use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    // Most boards are wide enough for the carts to get round each other.
    let least = random.pick(&[1, 2, 3, 3]);
    let rows = random.size(least..=4);
    let cols = random.size(least.max(4_usize.div_ceil(rows))..=4);
    let area = rows * cols;
    let walls = random.int(0..=(area - 4).min(area / 3));

    let mut cells = vec![1, 2, 3, 4];
    cells.resize(4 + walls, 5);
    cells.resize(area, 0);
    random.shuffle(&mut cells);
    cells.chunks(cols).map(<[i32]>::to_vec).collect()
}
