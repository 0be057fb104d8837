use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let count = random.size(1..=50_000);
    // Under 80 nobody can share a boat, and from 120 a third person's weight would fit.
    let least_limit = random.pick(&[120, 80, 160, 230, 41]);
    let limit = random.int(least_limit..=240);

    // Around half the limit, many pairs just fit or just do not.
    let near_half = (limit / 2 - 3).max(40)..=(limit / 2 + 3).clamp(40, limit - 1);
    let weights = random.pick(&[40..=limit - 1, 40..=(limit - 40).max(40), near_half]);
    (random.numbers(count, weights), limit)
}
