use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(1..=100_000);
    // Orders go wrong where one number begins another, which few digits make common.
    let digits = random.pick(&["0123456789", "01", "12", "0", "89", "340"]);
    random.vec(count, |r| {
        let length = r.pick(&[1, 2, 2, 3, 3, 4]);
        r.string(length, digits).parse().unwrap_or(0).min(1000)
    })
}
