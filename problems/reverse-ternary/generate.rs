use judge::Random;

const MOST: i32 = 100_000_000;

pub fn generate(random: &mut Random) -> i32 {
    let length = random.pick(&Vec::from_iter(1..=17));
    let power = 3_i32.pow(length - 1);
    if random.chance(0.25) {
        // Around a power of 3, the number of digits changes.
        return (power + random.pick(&[0, -1, 1])).max(1);
    }
    random.int(power..=(3 * power - 1).min(MOST))
}
