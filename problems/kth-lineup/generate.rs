use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i64) {
    let style = random.pick(&["any", "any", "end of a block", "start of a block"]);
    let n = random.size(1..=20) as i64;
    let lines = factorial(n);
    // The lines of a block differ only in their last few people.
    let block = factorial(random.int(1..=n));
    let k = match style {
        "any" => random.int(1..=lines),
        "end of a block" => block * random.int(1..=lines / block),
        _ => block * random.int(0..=lines / block - 1) + 1,
    };
    // JavaScript receives k as a double, so take one that a double holds exactly, as it does n!.
    (n as i32, k as f64 as i64)
}

fn factorial(n: i64) -> i64 {
    (1..=n).product()
}
