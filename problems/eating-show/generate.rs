use judge::Random;

/// Up to this many foods, an input keeps to all the limits of the accuracy tests.
const FEW_FOODS: usize = 2000;

pub fn generate(random: &mut Random) -> (Vec<i32>, i64) {
    let style = random.pick(&["any", "long", "two groups", "styled"]);
    let moment = random.pick(&["any", "any", "late", "a food ends", "a food ends", "all end"]);
    let count = random.size(1..=200_000);
    let (longest, latest) = if count <= FEW_FOODS {
        (random.pick(&[1000, 3, 10, 30]), 2_000_000)
    } else {
        (100_000_000, 20_000_000_000_000)
    };

    let long = longest - longest / 10..=longest;
    let times: Vec<i32> = match style {
        "any" => random.vec(count, |r| r.int(1..=longest)),
        "long" => random.vec(count, |r| r.int(long.clone())),
        // Between the groups, one step skips more seconds than 32 bits hold.
        "two groups" => random.vec(count, |r| {
            if r.chance(0.6) {
                r.int(1..=longest / 3)
            } else {
                r.int(long.clone())
            }
        }),
        _ => random.numbers(count, 1..=longest),
    };

    let seconds_for = |rounds: i32| times.iter().map(|&time| i64::from(time.min(rounds))).sum();
    let total: i64 = seconds_for(longest);
    let k = match moment {
        "any" => random.int(1..=total),
        "late" => random.int(total * 7 / 10..=total * 9 / 10),
        "a food ends" => seconds_for(random.pick(&times)) + random.pick(&[0, -1, 1]),
        _ => total + random.pick(&[-1, -1, 0, 1, latest]),
    };
    (times, k.clamp(1, latest))
}
