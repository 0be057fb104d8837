use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let most = random.pick(&[100_000, 100_000, 1_000_000]);
    let count = random.size(3..=most);
    match random.pick(&["any", "styled", "sparse"]) {
        "any" => random.vec(count, |r| r.int(0..=1000)),
        "styled" => random.numbers(count, 0..=1000),
        // A few rich houses make it pay to skip two in a row, and often meet across the join.
        _ => random.vec(count, |r| if r.chance(0.4) { r.int(900..=1000) } else { r.int(0..=3) }),
    }
}
