use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    // `size` alone would repeat the smallest values, and leave most of the range untried.
    if random.chance(0.8) {
        random.int(1..=2000)
    } else {
        random.size(1..=2000) as i32
    }
}
