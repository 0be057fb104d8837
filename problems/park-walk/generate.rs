use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let (rows, cols) = (random.size(3..=50), random.size(3..=50));
    let count = random.size(1..=50);
    // With long moves or many obstacles, nearly every command is ignored.
    let density = random.pick(&[0.1, 0.0, 0.03, 0.3]);
    let longest = random.pick(&[2, 3, rows.max(cols).min(9), 9]);

    let mut park = random.vec(rows, |r| r.vec(cols, |r| if r.chance(density) { 'X' } else { 'O' }));
    park[random.int(0..=rows - 1)][random.int(0..=cols - 1)] = 'S';
    let routes =
        random.vec(count, |r| format!("{} {}", r.pick(&['E', 'S', 'W', 'N']), r.int(1..=longest)));
    (park.into_iter().map(String::from_iter).collect(), routes)
}
