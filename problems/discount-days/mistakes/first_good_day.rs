//! WRONG: it returns the first day that fits, and not how many days do.
//!
//! In the first example both happen to be 3.

const DAYS: usize = 10;

pub fn solution(want: Vec<String>, number: Vec<i32>, discount: Vec<String>) -> i32 {
    for (start, window) in discount.windows(DAYS).enumerate() {
        let count = |product| window.iter().filter(|&sold| sold == product).count() as i32;
        if (0..want.len()).all(|i| count(&want[i]) == number[i]) {
            // The mistake: this day should be counted, and the search should go on.
            return start as i32 + 1;
        }
    }
    0
}
