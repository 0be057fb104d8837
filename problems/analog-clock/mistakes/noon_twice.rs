//! WRONG: it counts the two hands apart, so noon rings twice.

const HOUR: i32 = 3600;
const HALF_DAY: i32 = 12 * HOUR;

pub fn solution(h1: i32, m1: i32, s1: i32, h2: i32, m2: i32, s2: i32) -> i32 {
    let start = h1 * HOUR + m1 * 60 + s1;
    let end = h2 * HOUR + m2 * 60 + s2;
    // The subtraction drops a ring at the start itself. Only full hours ring on a whole second.
    let rings_at_start = start % HOUR == 0;
    rings_until(end) - rings_until(start) + i32::from(rings_at_start)
}

/// The rings after midnight, up to and including this second.
fn rings_until(time: i32) -> i32 {
    let with_minute_hand = time * 59 / HOUR;
    let with_hour_hand = time * 719 / HALF_DAY;
    // The mistake: a moment at which all three hands meet is in both counts.
    with_minute_hand + with_hour_hand
}
