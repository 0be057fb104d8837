//! SLOW, BUT ACCEPTED: it adds each log to every second that it covers.
//!
//! That costs the sum of the logs' lengths, which can reach 10¹¹.

pub fn solution(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let (video, ad) = (seconds(&play_time), seconds(&adv_time));
    let mut viewers = vec![0_i32; video];
    for log in &logs {
        // The mistake: marking the two ends would do.
        for count in &mut viewers[seconds(&log[..8])..seconds(&log[9..])] {
            *count += 1;
        }
    }

    // `watched[t]` is the time that all viewers spent before the moment t. It can pass 10¹¹.
    let mut watched = vec![0_i64; video + 1];
    for second in 0..video {
        watched[second + 1] = watched[second] + i64::from(viewers[second]);
    }

    let total = |start: usize| watched[start + ad] - watched[start];
    let mut best = 0;
    for start in 1..=video - ad {
        if total(start) > total(best) {
            best = start;
        }
    }
    format!("{:02}:{:02}:{:02}", best / 3600, best / 60 % 60, best % 60)
}

fn seconds(clock: &str) -> usize {
    let number = |digits: &str| digits.parse::<usize>().expect("a time is HH:MM:SS");
    3600 * number(&clock[..2]) + 60 * number(&clock[3..5]) + number(&clock[6..])
}
