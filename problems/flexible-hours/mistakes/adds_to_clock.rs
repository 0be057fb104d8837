//! WRONG: it adds 10 to the time as it is written.
//!
//! Ten minutes after 955 is 1005, not 965. In the examples, the one such employee is late anyway.

pub fn solution(schedules: Vec<i32>, timelogs: Vec<Vec<i32>>, startday: i32) -> i32 {
    let is_weekend = |day: usize| (startday as usize - 1 + day) % 7 >= 5;

    let mut winners = 0;
    for (schedule, week) in schedules.iter().zip(&timelogs) {
        // The mistake: the minutes do not carry into the hour.
        let deadline = schedule + 10;
        if (0..7).all(|day| is_weekend(day) || week[day] <= deadline) {
            winners += 1;
        }
    }
    winners
}
