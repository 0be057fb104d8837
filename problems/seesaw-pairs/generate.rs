use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let style = random.pick(&["related", "related", "related", "nearly", "nearly", "any", "two"]);
    let count = random.size(2..=100_000);
    match style {
        "any" => random.vec(count, |r| r.int(100..=1000)),
        // At full size, the product of the two counts alone is beyond 32 bits.
        "two" => {
            let light = random.int(100..=500);
            random.vec(count, |r| r.pick(&[light, 2 * light]))
        }
        _ => {
            let slack = i32::from(style == "nearly");
            let mut pool = vec![random.int(100..=1000)];
            for _ in 0..random.pick(&[1, 2, 4, 8]) {
                // Where this does not divide evenly, the partner just fails to balance.
                let partner =
                    random.pick(&pool) * random.pick(&[2, 3, 4]) / random.pick(&[2, 3, 4]);
                pool.push((partner + random.int(-slack..=slack)).clamp(100, 1000));
            }
            random.vec(count, |r| r.pick(&pool))
        }
    }
}
