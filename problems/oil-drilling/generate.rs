use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, cols) = (random.size(1..=500), random.size(1..=500));
    let density = if rows > 100 && cols > 100 {
        // From about 0.6 up, one pool spans the land, and measuring it for each column is slow.
        random.pick(&[0.65, 0.7, 0.75, 0.8])
    } else if random.chance(0.3) {
        // Mazes and corridors cross one column many times.
        return random.grid(rows, cols, 1, 0, &[]);
    } else {
        random.pick(&[0.5, 0.2, 0.4, 0.6, 0.8])
    };
    random.vec(rows, |r| r.vec(cols, |r| i32::from(r.chance(density))))
}
