use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let style = random.pick(&["runs", "any", "rounds", "rare"]);
    let count = (random.size(1..=100_000) * random.pick(&[1, 2])).min(100_000);
    let kind_count = match style {
        _ if count < 1000 => random.pick(&[2, 3, 3, 4, 5, count.div_ceil(4), count]),
        "rounds" => count * 3 / 10,
        _ => count / 15,
    };
    let spelling =
        if kind_count < 100 && random.chance(0.5) { "[AB]{1,10}" } else { "[A-Z]{1,10}" };
    let mut kinds = random.unique(kind_count, |r| r.pattern(spelling));

    let mut gems: Vec<String> = Vec::new();
    while gems.len() < count {
        match style {
            "runs" => gems.extend(vec![random.pick(&kinds); random.int(1..=3)]),
            // Each round has every kind once, so many stretches tie or nearly tie.
            "rounds" => {
                gems.push(random.pick(&kinds));
                random.shuffle(&mut kinds);
                gems.extend(kinds.iter().cloned());
            }
            _ => gems.push(random.pick(&kinds)),
        }
    }
    gems.truncate(count);
    // One gem in the later half, of a kind that may be nowhere else.
    if style == "rare" {
        gems[random.int(count / 2..=count - 1)] = random.pattern("[A-Z]{10}");
    }
    gems
}
