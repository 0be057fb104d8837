use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let length = random.size(2..=100);
    let values = random.pick(&[0..=100, 0..=100, 0..=9, 90..=100]);
    random.numbers(length, values)
}
