use judge::Random;

const LAST_MINUTE: i32 = 23 * 60 + 59;

pub fn generate(random: &mut Random) -> Vec<Vec<String>> {
    let following_odds = random.pick(&[0.0, 0.5, 0.9]);
    let span = random.pick(&[LAST_MINUTE, LAST_MINUTE, 240, 60]);
    let longest = random.pick(&[span, span / 4, 12]);
    let count = random.size(1..=1000);
    let opening = random.int(0..=LAST_MINUTE - span);
    let closing = opening + span;

    let mut stays: Vec<(i32, i32)> = Vec::new();
    for _ in 0..count {
        let start = if !stays.is_empty() && random.chance(following_odds) {
            // This guest comes as another leaves, or just as that room is clean.
            let (_, end) = random.pick(&stays);
            (end + random.pick(&[10, 10, 9, 9, 11, 0])).min(closing - 1)
        } else {
            random.int(opening..=closing - 1)
        };
        stays.push((start, random.int(start + 1..=closing.min(start + longest))));
    }
    random.shuffle(&mut stays);
    stays.into_iter().map(|(start, end)| vec![clock(start), clock(end)]).collect()
}

fn clock(minutes: i32) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
