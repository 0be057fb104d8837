use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let n: i32 = random.int(0..=3000);
    // Only a square has a divisor that pairs with itself.
    if random.chance(0.2) {
        n.isqrt().pow(2)
    } else {
        n
    }
}
