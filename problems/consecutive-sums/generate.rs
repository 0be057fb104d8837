use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    random.amount(1..=10_000)
}
