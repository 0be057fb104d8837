use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.size(2..=5);
    // Periods that share factors often never meet. Those that share none always do, but late.
    let mut periods: Vec<i32> = match random.pick(&["short", "any", "any", "related", "coprime"]) {
        "short" => random.vec(count, |r| r.int(3..=8)),
        "any" => random.vec(count, |r| r.int(3..=20)),
        "related" => random.vec(count, |r| r.pick(&[4, 6, 8, 9, 10, 12, 18, 20])),
        _ => vec![7, 9, 11, 13, 17, 19, 20],
    };
    random.shuffle(&mut periods);
    let longest_yellow = random.pick(&[1, 3, 18, 18]);
    let signal = |&period: &i32| {
        let yellow = random.int(1..=longest_yellow.min(period - 2));
        let green = random.int(1..=period - yellow - 1);
        vec![green, yellow, period - green - yellow]
    };
    periods[..count].iter().map(signal).collect()
}
