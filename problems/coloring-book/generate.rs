use judge::Random;

/// Besides small colours: ones that look alike in a float, and ones that do in 8 or 16 bits.
const PALETTES: [[i32; 4]; 4] = [
    [1, 2, 3, 4],
    [1, 2, 3, 4],
    [i32::MAX, i32::MAX - 1, i32::MAX - 2, 1],
    [1 << 16, 1 << 30, 1, (1 << 16) + 1],
];

pub fn generate(random: &mut Random) -> (i32, i32, Vec<Vec<i32>>) {
    let style = random.pick(&["patches", "patches", "noise", "paths"]);
    let colour_count = random.pick(&[2, 1, 3, 4]);
    let palette = random.pick(&PALETTES);
    let blank_share = random.pick(&[0.2, 0.0, 0.5, 0.9]);
    let (m, n) = (random.size(1..=100), random.size(1..=100));
    let colours = &palette[..colour_count];
    let paint = |r: &mut Random| if r.chance(blank_share) { 0 } else { r.pick(colours) };

    let mut picture = if style == "paths" {
        let wall = random.pick(&[0, palette[1]]);
        random.grid(m, n, palette[0], wall, &[])
    } else {
        random.vec(m, |r| r.vec(n, paint))
    };
    if style == "patches" {
        for _ in 0..random.int(1..=m + n) {
            let (top, left) = (random.int(0..=m - 1), random.int(0..=n - 1));
            let (height, width) = (random.int(1..=m / 3 + 1), random.int(1..=n / 3 + 1));
            let colour = paint(random);
            for line in picture.iter_mut().skip(top).take(height) {
                line[left..n.min(left + width)].fill(colour);
            }
        }
    }
    // A blank picture has no largest region.
    if picture.iter().flatten().all(|&colour| colour == 0) {
        picture[random.int(0..=m - 1)][random.int(0..=n - 1)] = palette[0];
    }
    (m as i32, n as i32, picture)
}
