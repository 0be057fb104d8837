//! WRONG: it counts all the later moments whose price is no lower.
//!
//! The time ends at the first fall, whatever follows. The 2 of [2, 1, 3, 3] holds for 1 second, not
//! 2. In the example the two readings happen to agree.

pub fn solution(prices: Vec<i32>) -> Vec<i32> {
    let mut durations = Vec::new();
    for (since, &price) in prices.iter().enumerate() {
        // The mistake: the count goes on past the first lower price.
        let no_lower = prices[since + 1..].iter().filter(|&&later| later >= price).count();
        durations.push(no_lower as i32);
    }
    durations
}
