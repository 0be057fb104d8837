//! 광고 삽입: note +1 where a log starts and -1 where it ends. A running sum of those gives the
//! viewers in each second, and a second running sum the time watched so far. Any slot's total is
//! then the difference of two entries.
//!
//! Time O(n + T) for n logs and a video of T seconds; memory O(T).

pub fn solution(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let (video, ad) = (seconds(&play_time), seconds(&adv_time));
    let mut change = vec![0; video + 1];
    for log in &logs {
        change[seconds(&log[..8])] += 1;
        change[seconds(&log[9..])] -= 1;
    }

    // `watched[t]` is the time that all viewers spent before the moment t. It can pass 10¹¹.
    let mut watched = vec![0_i64; video + 1];
    let mut viewers = 0;
    for second in 0..video {
        viewers += change[second];
        watched[second + 1] = watched[second] + viewers;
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
