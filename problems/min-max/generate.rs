use judge::Random;

pub fn generate(random: &mut Random) -> String {
    // Numbers of unlike lengths are ordered differently as text.
    let most = random.pick(&[20, 150, 10_000, 1_000_000, i32::MAX]);
    let signs = random.pick(&["both", "both", "positive", "negative"]);
    let is_styled = random.chance(0.5);
    let count = random.size(2..=100);

    let range = match signs {
        "both" => -most - 1..=most,
        "positive" => 1..=most,
        _ => -most - 1..=-1,
    };
    let numbers = if is_styled {
        random.numbers(count, range)
    } else {
        random.vec(count, |r| r.int(range.clone()))
    };
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}
