use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<bool>) {
    let length = random.size(1..=1000);
    let positive_chance = random.pick(&[0.5, 0.5, 0.5, 0.0, 1.0]);
    let absolutes = random.numbers(length, 1..=1000);
    (absolutes, random.vec(length, |r| r.chance(positive_chance)))
}
