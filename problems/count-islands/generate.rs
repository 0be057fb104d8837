use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<char>> {
    let (rows, cols) = (random.size(0..=1000), random.size(0..=1000));
    // Near 0.59, islands just begin to span the grid, and their shapes are at their wildest.
    let density = random.pick(&[0.5, 0.05, 0.3, 0.59, 0.8, 0.95, 1.0]);
    random.vec(rows, |r| r.vec(cols, |r| if r.chance(density) { '1' } else { '0' }))
}
