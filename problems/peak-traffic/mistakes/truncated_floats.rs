//! WRONG: it reads seconds as a float, and cuts off the fraction after multiplying by 1,000.
//!
//! 1.001 × 1000 is 1000.9999999999999 in an `f64`, so such a request starts a millisecond late.

pub fn solution(lines: Vec<String>) -> i32 {
    let requests: Vec<(i32, i32)> = lines.iter().map(|line| read_request(line)).collect();
    let mut most = 0;
    for &(_, opening) in &requests {
        let inside = |&&(start, end): &&(i32, i32)| start < opening + 1000 && end >= opening;
        most = most.max(requests.iter().filter(inside).count());
    }
    most as i32
}

fn read_request(line: &str) -> (i32, i32) {
    // The mistake: `as` rounds toward zero. It needs `.round()` first.
    let thousandths = |text: &str| (text.parse::<f64>().expect("a number") * 1000.0) as i32;
    let end = 3600 * thousandths(&line[11..13])
        + 60 * thousandths(&line[14..16])
        + thousandths(&line[17..23]);
    (end - thousandths(line[24..].trim_end_matches('s')) + 1, end)
}
