//! WRONG: it stops running buses once nobody is left to take them.
//!
//! The later buses still come, and Con can have the last one to himself.

pub fn solution(n: i32, t: i32, m: i32, timetable: Vec<String>) -> String {
    let mut arrivals: Vec<i32> = timetable.iter().map(|clock| minutes(clock)).collect();
    arrivals.sort_unstable();

    let mut front = 0;
    let mut latest = 0;
    for bus in 0..n {
        // The mistake: an empty queue does not end the service.
        if front == arrivals.len() {
            break;
        }
        let departure = 9 * 60 + bus * t;
        let mut free_seats = m;
        while free_seats > 0 && front < arrivals.len() && arrivals[front] <= departure {
            front += 1;
            free_seats -= 1;
        }
        latest = if free_seats > 0 { departure } else { arrivals[front - 1] - 1 };
    }
    format!("{:02}:{:02}", latest / 60, latest % 60)
}

fn minutes(clock: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
