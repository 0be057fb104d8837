use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let length = random.size(4..=1_000_000);
    random.numbers(length, 1..=1_000_000)
}
