//! WRONG: it counts the seats of all the buses together.
//!
//! A seat that leaves empty is lost. With two buses of one seat at 09:00 and 09:10, and one person
//! at 09:05, Con must come at 09:04. This sees two seats for two people, and says 09:10.

pub fn solution(n: i32, t: i32, m: i32, timetable: Vec<String>) -> String {
    let last_bus = 9 * 60 + (n - 1) * t;
    let mut arrivals: Vec<i32> = timetable.iter().map(|clock| minutes(clock)).collect();
    arrivals.retain(|&arrival| arrival <= last_bus);
    arrivals.sort_unstable();

    // The mistake: the last seat need not go to person number n × m.
    let latest = match arrivals.get((n * m - 1) as usize) {
        Some(last_rider) => last_rider - 1,
        None => last_bus,
    };
    format!("{:02}:{:02}", latest / 60, latest % 60)
}

fn minutes(clock: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
