use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let rows = random.size(1..=100);
    // The map is never 1×1.
    let cols = random.size(if rows == 1 { 2 } else { 1 }..=100);
    let mut maps = random.grid(rows, cols, 1, 0, &[]);
    maps[0][0] = 1;
    maps[rows - 1][cols - 1] = 1;
    maps
}
