//! WRONG: it lets a server run for k + 1 hours.
//!
//! With k = 5, one that is added at 10 is gone when the hour from 15 to 16 begins.

pub fn solution(players: Vec<i32>, m: i32, k: i32) -> i32 {
    let k = k as usize;
    let mut added = vec![0; players.len()];
    let mut running = 0;
    for (hour, count) in players.iter().enumerate() {
        // The mistake: the servers of hour `hour - k` are the ones to return now.
        if hour > k {
            running -= added[hour - k - 1];
        }
        let needed = count / m;
        added[hour] = (needed - running).max(0);
        running += added[hour];
    }
    added.iter().sum()
}
