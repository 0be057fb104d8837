use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<i32>) {
    let count = random.size(7..=1_000_000);
    let k = random.int(3..=9);
    let m = random.int(3..=10);
    (k, m, random.numbers(count, 1..=k))
}
