//! 입국심사 person by person: each goes to the desk where they would be finished soonest.
//!
//! Time O(n × desks), memory O(desks).

pub fn solution(n: i32, times: Vec<i32>) -> i64 {
    // When each desk would finish its next person.
    let mut finish: Vec<i64> = times.iter().map(|&time| i64::from(time)).collect();
    let mut now = 0;

    for _ in 0..n {
        let desk = (0..times.len()).min_by_key(|&desk| finish[desk]).expect("there is a desk");
        now = finish[desk];
        finish[desk] += i64::from(times[desk]);
    }
    now
}
