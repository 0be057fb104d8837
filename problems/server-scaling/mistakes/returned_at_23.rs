//! WRONG: to stay inside its table, it returns late servers at hour 23.
//!
//! They should still run in that hour, so it pays for them a second time.

pub fn solution(players: Vec<i32>, m: i32, k: i32) -> i32 {
    let mut returned = [0; 24];
    let mut running = 0;
    let mut total = 0;
    for (hour, count) in players.iter().enumerate() {
        running -= returned[hour];
        let added = (count / m - running).max(0);
        running += added;
        total += added;
        // The mistake: a return after the end of the day should be left out, not moved.
        returned[(hour + k as usize).min(23)] += added;
    }
    total
}
