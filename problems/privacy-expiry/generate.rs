use judge::Random;

// Dates are counted in days from 2000.01.01.
const MONTH: i32 = 28;
const YEAR: i32 = 12 * MONTH;

pub fn generate(random: &mut Random) -> (String, Vec<String>, Vec<String>) {
    let record_count = random.size(1..=100);
    let term_count = random.size(1..=20);
    // Carries go wrong at the ends of a year and of a month, where `int` often lands.
    let today = random.int(0..=22) * YEAR + random.int(0..=11) * MONTH + random.int(0..=27);
    let today = today.max(MONTH);

    let kinds: Vec<u8> = random.distinct(term_count, b'A'..=b'Z');
    let mut months =
        random.vec(term_count, |r| if r.chance(0.2) { 12 * r.int(1..=8) } else { r.int(1..=100) });

    // One record must have expired, so its term has to fit between 2000.01.01 and today.
    let expired_term = random.int(0..=term_count - 1);
    months[expired_term] = months[expired_term].min(today / MONTH);
    let expired_record = random.int(0..=record_count - 1);

    let mut privacies = Vec::new();
    for record in 0..record_count {
        // Most records expire within a day, a month or a year of today.
        let reach = random.pick(&[1, 3, MONTH, YEAR, 23 * YEAR]);
        let (term, days_left) = if record == expired_record {
            (expired_term, random.int(-reach..=0))
        } else {
            (random.int(0..=term_count - 1), random.int(-reach..=reach))
        };
        let collected = (today + days_left - months[term] * MONTH).clamp(0, today);
        privacies.push(format!("{} {}", date(collected), char::from(kinds[term])));
    }

    let terms = (0..term_count).map(|term| format!("{} {}", char::from(kinds[term]), months[term]));
    (date(today), terms.collect(), privacies)
}

fn date(days: i32) -> String {
    let (year, month, day) = (days / YEAR, days % YEAR / MONTH, days % MONTH);
    format!("{}.{:02}.{:02}", 2000 + year, month + 1, day + 1)
}
