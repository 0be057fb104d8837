//! 셔틀버스: the latest arrival aims at the last bus, so run all the buses without Con. If the last
//! one has a free seat, he comes just as it does. If not, he comes a minute before its last rider.
//!
//! Time O(k log k) for k people; memory O(k).

const FIRST_BUS: i32 = 9 * 60;

pub fn solution(n: i32, t: i32, m: i32, timetable: Vec<String>) -> String {
    let mut arrivals: Vec<i32> = timetable.iter().map(|clock| minutes(clock)).collect();
    arrivals.sort_unstable();

    // The queue is `arrivals[front..]`.
    let mut front = 0;
    let mut latest = 0;
    for bus in 0..n {
        let departure = FIRST_BUS + bus * t;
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
