//! 추석 트래픽: a window can slide later and lose nothing until its first millisecond is the end of a
//! request, so only those windows are tried. Each holds the requests that have started by its
//! close, less those that ended before it opened. Both counts only grow as it slides.
//!
//! Time O(n log n); memory O(n).

const WINDOW: i32 = 1000;

pub fn solution(lines: Vec<String>) -> i32 {
    let mut starts = Vec::new();
    let mut ends = Vec::new();
    for line in &lines {
        let (start, end) = read_request(line);
        starts.push(start);
        ends.push(end);
    }
    starts.sort_unstable();

    let mut most = 0;
    let mut started = 0;
    // The ends come sorted. Of equal ones, the first gives the window's full count.
    for (ended, &opening) in ends.iter().enumerate() {
        while started < starts.len() && starts[started] < opening + WINDOW {
            started += 1;
        }
        most = most.max(started - ended);
    }
    most as i32
}

/// The first and the last millisecond of a request, counted from midnight.
fn read_request(line: &str) -> (i32, i32) {
    let minutes = 60 * number(&line[11..13]) + number(&line[14..16]);
    let end = 60_000 * minutes + milliseconds(&line[17..23]);
    let duration = milliseconds(line[24..].trim_end_matches('s'));
    (end - duration + 1, end)
}

/// Reads seconds such as "2", "0.8" or "04.001" exactly, which a float would not.
fn milliseconds(seconds: &str) -> i32 {
    let (whole, fraction) = seconds.split_once('.').unwrap_or((seconds, ""));
    1000 * number(whole) + number(&format!("{fraction:0<3}"))
}

fn number(digits: &str) -> i32 {
    digits.parse().expect("a line has digits here")
}
