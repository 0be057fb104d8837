use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let length = random.int(1..=9);
    let mut digits: Vec<i32> = (0..=9).collect();
    random.shuffle(&mut digits);
    digits.truncate(length);
    digits
}
