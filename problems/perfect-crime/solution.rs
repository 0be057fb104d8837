//! 완전범죄: let A take everything, and then hand items over to B. An item costs B its traces and
//! spares A its own, so this is a 0/1 knapsack that holds m - 1 traces.
//!
//! Time O(k × m) for k items; memory O(m).

pub fn solution(info: Vec<Vec<i32>>, n: i32, m: i32) -> i32 {
    let capacity = m as usize - 1;
    // `spared[room]` is the most that A is spared when B leaves at most `room` traces.
    let mut spared = vec![0; capacity + 1];
    for item in &info {
        let (by_a, by_b) = (item[0], item[1] as usize);
        // Downwards, so that the entry read does not hold this item yet.
        for room in (by_b..=capacity).rev() {
            spared[room] = spared[room].max(spared[room - by_b] + by_a);
        }
    }

    let all_by_a: i32 = info.iter().map(|item| item[0]).sum();
    let least = all_by_a - spared[capacity];
    if least >= n {
        return -1;
    }
    least
}
