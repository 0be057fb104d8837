//! WRONG: it stops counting at the first request that starts after the window.
//!
//! The log is in order of ends, not of starts. A long request further down may still be inside.

pub fn solution(lines: Vec<String>) -> i32 {
    let requests: Vec<(i32, i32)> = lines.iter().map(|line| read_request(line)).collect();
    let mut most = 0;
    for (index, &(_, opening)) in requests.iter().enumerate() {
        // The mistake: `take_while` should be `filter`.
        let inside = requests[index..].iter().take_while(|&&(start, _)| start < opening + 1000);
        most = most.max(inside.count());
    }
    most as i32
}

fn read_request(line: &str) -> (i32, i32) {
    let thousandths = |text: &str| (text.parse::<f64>().expect("a number") * 1000.0).round() as i32;
    let end = 3600 * thousandths(&line[11..13])
        + 60 * thousandths(&line[14..16])
        + thousandths(&line[17..23]);
    (end - thousandths(line[24..].trim_end_matches('s')) + 1, end)
}
