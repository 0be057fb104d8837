use judge::Random;

/// Up to this many stones their numbers are small too, so that sending the friends across one by
/// one earns the accuracy points.
const FEW_STONES: usize = 1000;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let style = random.pick(&["any", "any", "falling", "rising", "styled"]);
    let jump = random.pick(&["short", "long", "any"]);
    let count = random.size(1..=200_000);
    let most = if count > FEW_STONES { 200_000_000 } else { random.pick(&[10, 3, 50, 1000]) };

    let mut stones = match style {
        "styled" => random.numbers(count, 1..=most),
        _ => random.vec(count, |r| r.int(1..=most)),
    };
    match style {
        "falling" => stones.sort_unstable_by(|a, b| b.cmp(a)),
        "rising" => stones.sort_unstable(),
        _ => {}
    }

    let k = match jump {
        "short" => random.int(1..=count.min(5)),
        // Many windows, each of them long.
        "long" => random.int(count.div_ceil(3)..=count.div_ceil(2)),
        _ => random.int(1..=count),
    };
    (stones, k as i32)
}
