use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let days = random.size(7..=1000);
    // A small hall soon fills up, and a large one may never.
    let largest_k = random.pick(&[6, 12, 100]);
    let k = random.int(3..=largest_k);
    (k, random.numbers(days, 0..=2000))
}
