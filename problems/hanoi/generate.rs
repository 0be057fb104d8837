use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    random.size(1..=15) as i32
}
