use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32) {
    let rounds = random.size(1..=20);
    let meeting = random.int(1..=rounds);
    // The two come from the two halves of one block, often from the ends of those halves.
    let half: i32 = 1 << (meeting - 1);
    let before = 2 * half * random.int(0..=(1 << (rounds - meeting)) - 1);
    let low = before + random.int(1..=half);
    let high = before + half + random.int(1..=half);
    let (a, b) = random.pick(&[(low, high), (high, low)]);
    (1 << rounds, a, b)
}
