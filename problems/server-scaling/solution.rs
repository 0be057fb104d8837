//! 서버 증설 횟수: add servers only in the hour that lacks them, since one that starts later also
//! ends later. The running servers are those added in the last k hours: a sliding sum.
//!
//! Time O(h) for h = 24 hours; memory O(h).

pub fn solution(players: Vec<i32>, m: i32, k: i32) -> i32 {
    let k = k as usize;
    let mut added = vec![0; players.len()];
    let mut running = 0;
    for (hour, count) in players.iter().enumerate() {
        if hour >= k {
            running -= added[hour - k];
        }
        let needed = count / m;
        added[hour] = (needed - running).max(0);
        running += added[hour];
    }
    added.iter().sum()
}
