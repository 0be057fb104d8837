use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let n: i32 = random.amount(2..=1_000_000);
    // A loop that stops short of the root goes wrong when n is a square.
    if random.chance(0.15) {
        n.isqrt().pow(2).max(2)
    } else {
        n
    }
}
