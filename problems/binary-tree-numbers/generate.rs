use judge::Random;

const LARGEST: i64 = 1_000_000_000_000_000;

pub fn generate(random: &mut Random) -> (Vec<i64>,) {
    let count = random.size(1..=10_000);
    let most_levels = random.pick(&[4, 6, 6, 6]);
    (random.vec(count, |r| number(r, most_levels).clamp(1, LARGEST)),)
}

fn number(random: &mut Random, most_levels: u32) -> i64 {
    let levels = random.int(2..=most_levels);
    let top_digit = ((1 << levels) - 2).min(49);
    let density = random.pick(&[0.8, 0.5, 1.0]);
    // Almost no large number is a tree by chance. Within the limit, no tree has over 48 digits.
    let tree = grow(random, levels, density) % (1 << 48);
    let power: i64 = 1 << random.int(0..=top_digit);

    // One changed digit often leaves a single orphan. Around a power of two, the length changes.
    let near_power = power + random.int(-1..=1);
    let any = random.int(1..=(2 << top_digit).min(LARGEST));
    random.pick(&[tree, tree, tree ^ power, tree ^ power, near_power, any])
}

/// The digits of a tree with a real root, in which each child exists with the chance `density`.
fn grow(random: &mut Random, levels: u32, density: f64) -> i64 {
    let root = (1 << (levels - 1)) - 1;
    let mut digits = 1 << root;
    for shift in [0, root + 1] {
        if levels > 1 && random.chance(density) {
            digits |= grow(random, levels - 1, density) << shift;
        }
    }
    digits
}
