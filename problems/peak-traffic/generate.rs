use judge::Random;

const HOUR: i32 = 3_600_000;
const LAST_MOMENT: i32 = 24 * HOUR - 1;

pub fn generate(random: &mut Random) -> Vec<String> {
    let usual_gap = random.pick(&[1000, 1000, 2000, 300, 10, 40_000]);
    let aimed_share = random.pick(&[0.0, 0.5, 0.9]);
    // On a coarse grid, many requests end together.
    let step = random.pick(&[1, 1, 1, 100, 500]);
    let longest = random.pick(&[3000, 3000, 1000, 3]);
    let count = random.size(1..=2000);

    let span = usual_gap * count as i32;
    let on_the_hour = random.int(1..=23) * HOUR - span / 2;
    let anywhere = random.int(0..=LAST_MOMENT);
    let first = random.pick(&[0, on_the_hour, anywhere, LAST_MOMENT]).clamp(0, LAST_MOMENT - span);

    let mut ends: Vec<i32> = Vec::new();
    let mut requests = random.vec(count, |r| {
        let duration = (r.int(1..=longest) / step * step).max(1);
        let mut end = first + r.int(0..=span) / step * step;
        if !ends.is_empty() && r.chance(aimed_share) {
            // It starts just inside or just outside the window that opens at another's end.
            let start = r.pick(&ends) + r.pick(&[999, 1000, 999, 1000, 998, 1001, 0]);
            end = (start + duration - 1).min(LAST_MOMENT);
        }
        ends.push(end);
        (end, seconds(duration, r.chance(0.3)))
    });
    requests.sort_by_key(|request| request.0);
    requests.into_iter().map(|(end, duration)| line(end, &duration)).collect()
}

/// Writes 800 as "0.8", and 2000 as "2" or "2.0".
fn seconds(milliseconds: i32, keeps_point: bool) -> String {
    let whole = milliseconds / 1000;
    match milliseconds % 1000 {
        0 if keeps_point => format!("{whole}.0"),
        0 => whole.to_string(),
        fraction => format!("{whole}.{fraction:03}").trim_end_matches('0').to_string(),
    }
}

fn line(end: i32, duration: &str) -> String {
    let (hour, minute, second) = (end / HOUR, end / 60_000 % 60, end / 1000 % 60);
    format!("2016-09-15 {hour:02}:{minute:02}:{second:02}.{:03} {duration}s", end % 1000)
}
