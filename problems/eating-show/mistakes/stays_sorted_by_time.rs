//! WRONG: it picks among the remaining foods while they are still sorted by time.
//!
//! The table turns in the order of their numbers, so [3, 2] with k = 1 gives 1 in place of 2.

pub fn solution(food_times: Vec<i32>, k: i64) -> i32 {
    let mut foods: Vec<(i32, i32)> = food_times.into_iter().zip(1..).collect();
    foods.sort_unstable();

    let mut seconds_left = k;
    let mut rounds_done = 0;
    for (finished, &(time, _)) in foods.iter().enumerate() {
        let on_table = (foods.len() - finished) as i64;
        let seconds_to_finish = i64::from(time - rounds_done) * on_table;
        if seconds_left < seconds_to_finish {
            // The mistake: `foods[finished..]` has to be put back in the order of the numbers.
            return foods[finished + (seconds_left % on_table) as usize].1;
        }
        seconds_left -= seconds_to_finish;
        rounds_done = time;
    }
    -1
}
