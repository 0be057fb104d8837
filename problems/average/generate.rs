use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let length = random.size(1..=100);
    let values = random.pick(&[-10..=10, -10_000..=10_000, 0..=10_000, -10_000..=0]);
    random.numbers(length, values)
}
