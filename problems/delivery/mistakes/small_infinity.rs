//! WRONG: 10,001 stands for "no way yet", since no road takes longer than 10,000.
//!
//! A way of several roads does. With `k` above 10,000, every village then looks within reach.

const FAR: i32 = 10_001;

pub fn solution(n: i32, road: Vec<Vec<i32>>, k: i32) -> i32 {
    // The mistake: FAR has to be above every whole way, not only above every road.
    let mut times = vec![FAR; n as usize + 1];
    times[1] = 0;
    for _ in 1..n {
        for row in &road {
            let (a, b, time) = (row[0] as usize, row[1] as usize, row[2]);
            times[a] = times[a].min(times[b] + time);
            times[b] = times[b].min(times[a] + time);
        }
    }
    times[1..].iter().filter(|&&time| time <= k).count() as i32
}
