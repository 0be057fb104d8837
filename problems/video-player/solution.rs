//! 동영상 재생기: work in seconds. Each command moves the position and keeps it inside the video,
//! and the opening is skipped at the start and after every move.
//!
//! Time O(n) for n commands; memory O(1).

pub fn solution(
    video_len: String,
    pos: String,
    op_start: String,
    op_end: String,
    commands: Vec<String>,
) -> String {
    let length = seconds(&video_len);
    let (start, end) = (seconds(&op_start), seconds(&op_end));
    let skip_opening = |time: i32| if (start..=end).contains(&time) { end } else { time };

    let mut now = skip_opening(seconds(&pos));
    for command in &commands {
        let step = if command == "next" { 10 } else { -10 };
        now = skip_opening((now + step).clamp(0, length));
    }
    format!("{:02}:{:02}", now / 60, now % 60)
}

fn seconds(clock: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is mm:ss");
    60 * number(&clock[..2]) + number(&clock[3..])
}
