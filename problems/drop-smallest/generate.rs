use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    // The page bounds neither the length nor the values.
    let length = random.size(1..=1000);
    let most = random.pick(&[length as i32 + 9, 10_000, 1_000_000_000]);
    let values = random.pick(&[1..=most, -most..=most, -most..=-1]);
    let mut numbers = random.distinct(length, values);
    random.shuffle(&mut numbers);
    numbers
}
