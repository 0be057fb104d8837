use judge::Random;

const MOST_ROOT: i64 = 7_071_067;

pub fn generate(random: &mut Random) -> i64 {
    let most_root = random.pick(&[1000, 10_000, 100_000, MOST_ROOT]);
    let root = random.int(1..=most_root);
    // A square's neighbours are what a rounded root takes for squares.
    let anywhere = random.int(0..=root);
    let offset = random.pick(&[0, 0, 0, 1, -1, anywhere]);
    (root * root + offset).max(1)
}
