use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let style = random.pick(&["any", "styled", "crowded", "steady"]);
    let one_in = random.pick(&[2, 3, 4, 150]);
    let n = random.size(1..=500) as i32;
    let count = random.size(1..=200_000);

    let stages = match style {
        "any" => random.vec(count, |r| r.int(1..=n + 1)),
        "styled" => random.numbers(count, 1..=n + 1),
        // Most stages are empty, and the last ones often unreached.
        "crowded" => {
            let busy = random.vec(3, |r| r.int(1..=n + 1));
            random.vec(count, |r| r.pick(&busy))
        }
        // Each stage stops the same share, so different fractions are equal or very nearly so.
        _ => {
            let mut stages = Vec::new();
            for stage in 1..=n {
                let stuck = (count - stages.len()) / one_in;
                stages.extend(vec![stage; stuck]);
            }
            stages.resize(count, n + 1);
            random.shuffle(&mut stages);
            stages
        }
    };
    (n, stages)
}
