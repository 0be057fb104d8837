//! 유연근무제: turn each time into minutes, where adding 10 needs no carry. Then check each
//! employee's five weekdays.
//!
//! Time O(n); memory O(1).

const GRACE_MINUTES: i32 = 10;

pub fn solution(schedules: Vec<i32>, timelogs: Vec<Vec<i32>>, startday: i32) -> i32 {
    let mut winners = 0;
    for (&schedule, week) in schedules.iter().zip(&timelogs) {
        let deadline = minutes(schedule) + GRACE_MINUTES;
        let mut was_late = false;
        for (day, &arrival) in week.iter().enumerate() {
            // Monday is 0 here, so the weekend is 5 and 6.
            let weekday = (startday - 1 + day as i32) % 7;
            if weekday < 5 && minutes(arrival) > deadline {
                was_late = true;
            }
        }
        if !was_late {
            winners += 1;
        }
    }
    winners
}

fn minutes(clock: i32) -> i32 {
    clock / 100 * 60 + clock % 100
}
