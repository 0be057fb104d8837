use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let most = random.pick(&[100_000, 1_000_000]);
    let most_kinds = random.pick(&[2, 4, 10, 300, 10_000]);
    let style = random.pick(&["any", "any", "styled", "mirrored"]);
    let count = random.size(1..=most);

    let kind_count = count.min(most_kinds);
    let kinds: Vec<i32> = random.distinct(kind_count, 1..=10_000);
    let mut topping = match style {
        "styled" => random.numbers(count, 0..=kind_count - 1).iter().map(|&at| kinds[at]).collect(),
        _ => random.vec(count, |r| r.pick(&kinds)),
    };
    // With many kinds a fair cut is rare, but a cake that mirrors itself has some in the middle.
    if style == "mirrored" {
        for at in 0..count / 2 {
            topping[count - 1 - at] = topping[at];
        }
    }
    topping
}
