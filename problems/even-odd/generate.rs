use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let range = random.pick(&[-1000..=1000, i32::MIN..=i32::MAX]);
    random.int(range)
}
