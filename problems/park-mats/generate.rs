use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<Vec<String>>) {
    let (rows, cols) = (random.size(1..=50), random.size(1..=50));
    let crowding = random.pick(&[0.3, 0.1, 0.03, 0.9]);
    let mut park = random.vec(rows, |r| {
        r.vec(cols, |r| if r.chance(crowding) { r.pattern("[A-Z]") } else { "-1".to_string() })
    });

    // Clear a square, often against an edge, and sometimes seat one person back in it.
    let most_side = rows.min(cols).min(20);
    let side = random.int(1..=most_side);
    let (top, left) = (random.int(0..=rows - side), random.int(0..=cols - side));
    for row in &mut park[top..top + side] {
        row[left..left + side].fill("-1".to_string());
    }
    if random.chance(0.3) {
        let (row, col) = (top + random.int(0..=side - 1), left + random.int(0..=side - 1));
        park[row][col] = random.pattern("[A-Z]");
    }

    let largest = random.pick(&[(side + 1).min(20), (side + 3).min(20), 20]);
    let count = random.int(1..=largest.min(10));
    (random.distinct(count, 1..=largest as i32), park)
}
