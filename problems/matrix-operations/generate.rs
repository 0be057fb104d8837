use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<String>) {
    // A thin matrix is nearly all border, which is the worst for moving items one by one.
    let most_rows = random.pick(&[50_000, 2, 316, 25_000]);
    let rows = random.size(2..=most_rows);
    let cols = random.size(2..=100_000 / rows);
    let count = random.size(1..=100_000);
    let rotations = random.pick(&[0.5, 0.5, 0.8, 0.2]);

    let rc = random.vec(rows, |r| r.vec(cols, |r| r.int(1..=1_000_000)));
    (rc, random.vec(count, |r| if r.chance(rotations) { "Rotate" } else { "ShiftRow" }.to_string()))
}
