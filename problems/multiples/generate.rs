use judge::Random;

const MOST: i32 = 10_000_000;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let n = random.size(1..=1000);
    // A large x overflows an `i32` after about 215 steps.
    let steps = random.pick(&[-10..=10, -MOST..=MOST, MOST / 2..=MOST, -MOST..=-MOST / 2]);
    (random.int(steps), n as i32)
}
