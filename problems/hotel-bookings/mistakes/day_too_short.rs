//! WRONG: it counts the busy rooms in each minute, but its table ends at midnight.
//!
//! The cleaning after a late guest runs past the table's end, and the program panics.

pub fn solution(book_time: Vec<Vec<String>>) -> i32 {
    // The mistake: the table needs ten more minutes.
    let mut busy_rooms = [0; 24 * 60];
    for times in &book_time {
        for rooms in &mut busy_rooms[minutes(&times[0])..minutes(&times[1]) + 10] {
            *rooms += 1;
        }
    }
    busy_rooms.into_iter().max().unwrap_or(0)
}

fn minutes(clock: &str) -> usize {
    let number = |digits: &str| digits.parse::<usize>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
