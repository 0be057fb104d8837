use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let style = random.pick(&["any", "any", "small", "small", "styled", "styled", "largest"]);
    let count = random.size(3..=1000);
    match style {
        "any" => random.vec(count, |r| r.int(1..=1000)),
        // Runs of different lengths then often have the same sum.
        "small" => random.vec(count, |r| r.int(1..=9)),
        "styled" => random.numbers(count, 1..=1000),
        _ => vec![1000; count],
    }
}
