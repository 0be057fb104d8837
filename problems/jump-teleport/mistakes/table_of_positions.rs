//! TOO SLOW: it works out the cost of every position up to n.
//!
//! That is a billion entries and 4 GB, where the answer depends on fewer than sixty of them.

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut battery = vec![0];
    // The mistake: only the positions on the way back from n matter.
    for position in 1..=n {
        let is_even = position % 2 == 0;
        battery.push(if is_even { battery[position / 2] } else { battery[position - 1] + 1 });
    }
    battery[n]
}
