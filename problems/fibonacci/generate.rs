use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    // F(n) passes the modulus at 31, an i32 at 47, an i64 at 93, and a u128 at 187.
    let most = random.pick(&[200, 200, 2000, 2000, 20_000, 100_000]);
    random.amount(2..=most)
}
