use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let length = random.size(1..=1000);
    let most_divisor = random.pick(&[3, 10, 100, 100_000]);
    let divisor = random.int(1..=most_divisor);
    let most = random.pick(&[3 * length as i32, 10_000]);
    let numbers: Vec<i32> = random.distinct(length, 1..=most);

    // A large divisor needs multiples made for it. Those that miss stay below the next multiple.
    let scale = random.pick(&[1, divisor]);
    let most_miss = (scale - 1).min(1);
    let arr = numbers.iter().map(|number| number * scale + random.int(0..=most_miss)).collect();
    (arr, divisor)
}
