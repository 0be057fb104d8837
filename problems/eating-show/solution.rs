//! 무지의 먹방 라이브: until the shortest food is gone, every round takes the same time, so all those
//! rounds are skipped in one step. Foods drop out shortest first. Once the time left cannot finish
//! the next one, a remainder picks among the foods that are still there.
//!
//! Time O(n log n); memory O(n).

pub fn solution(food_times: Vec<i32>, k: i64) -> i32 {
    let mut shortest_first = food_times.clone();
    shortest_first.sort_unstable();

    let mut seconds_left = k;
    let mut rounds_done = 0;
    for (finished, &time) in shortest_first.iter().enumerate() {
        let on_table = (food_times.len() - finished) as i64;
        let seconds_to_finish = i64::from(time - rounds_done) * on_table;
        if seconds_left < seconds_to_finish {
            let left: Vec<usize> =
                (0..food_times.len()).filter(|&food| food_times[food] > rounds_done).collect();
            return left[(seconds_left % on_table) as usize] as i32 + 1;
        }
        seconds_left -= seconds_to_finish;
        rounds_done = time;
    }
    -1
}
