//! WRONG: it takes the bookings by their end, and gives each the first room that is ready.
//!
//! A short late stay may then take the one room that a long stay, which comes next, could have had.

pub fn solution(book_time: Vec<Vec<String>>) -> i32 {
    let mut stays: Vec<(i32, i32)> =
        book_time.iter().map(|times| (minutes(&times[0]), minutes(&times[1]))).collect();
    // The mistake: any ready room will do only if the guests come in the order of their starts.
    stays.sort_by_key(|&(_, end)| end);

    let mut ready_times = Vec::new();
    for (start, end) in stays {
        match ready_times.iter().position(|&ready| ready <= start) {
            Some(room) => ready_times[room] = end + 10,
            None => ready_times.push(end + 10),
        }
    }
    ready_times.len() as i32
}

fn minutes(clock: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
