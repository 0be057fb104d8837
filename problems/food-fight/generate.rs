use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let kinds = random.size(1..=8);
    // An amount is a size, since it sets the length of the answer.
    let mut food = random.vec(kinds, |r| r.size(1..=1000) as i32);

    // The players must have something to eat.
    if food.iter().all(|&amount| amount == 1) {
        food[random.int(0..=kinds - 1)] = random.int(2..=3);
    }
    food.insert(0, 1);
    food
}
