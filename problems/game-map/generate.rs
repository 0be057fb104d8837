use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let rows = random.size(1..=100);
    // The map is never 1×1.
    let cols = random.size(if rows == 1 { 2 } else { 1 }..=100);
    let openness = random.pick(&[0.7, 0.3, 0.85, 1.0]);
    let mut maps = random.vec(rows, |r| r.vec(cols, |r| i32::from(r.chance(openness))));
    maps[0][0] = 1;
    maps[rows - 1][cols - 1] = 1;
    maps
}
