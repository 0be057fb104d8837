use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let length = random.size(1..=10_000) as i32;
    // Most sizes are small and would repeat, so spread them out.
    (length + random.int(0..=360)).min(10_000)
}
