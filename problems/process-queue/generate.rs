use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let count = random.size(1..=100);
    // The order among equals depends on where the level above them ended, so the telling inputs
    // have three or more levels, each with ties.
    let levels = random.pick(&[1..=9, 1..=3, 6..=9]);
    let priorities = if random.chance(0.3) {
        random.numbers(count, 1..=9)
    } else {
        random.vec(count, |r| r.int(levels.clone()))
    };
    (priorities, random.int(0..=count as i32 - 1))
}
