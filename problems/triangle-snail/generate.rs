use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    // The shape of the innermost ring depends on n modulo 3, so full size varies it.
    let most = random.pick(&[1000, 999, 998]);
    random.size(1..=most) as i32
}
