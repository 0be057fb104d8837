use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let values = random.pick(&["small", "any", "long", "alike"]);
    let length = random.size(1..=500);
    let mut tuple: Vec<i32> = match values {
        "small" => random.distinct(length, 1..=length as i32 + 20),
        "any" => random.distinct(length, 1..=100_000),
        "long" => random.distinct(length, 10_000..=100_000),
        // Numbers of every length, many of which are a part of another.
        _ => random.unique(length, |r| r.pattern("[12][0-4]{0,4}").parse().expect("it is digits")),
    };
    if !tuple.contains(&100_000) && random.chance(0.1) {
        tuple[0] = 100_000;
    }
    random.shuffle(&mut tuple);

    let mut sets = Vec::new();
    for size in 1..=length {
        let mut members: Vec<String> = tuple[..size].iter().map(i32::to_string).collect();
        random.shuffle(&mut members);
        sets.push(format!("{{{}}}", members.join(",")));
    }
    random.shuffle(&mut sets);
    format!("{{{}}}", sets.join(","))
}
