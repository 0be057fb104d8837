//! WRONG: it opens a bracket after any minus and closes it anywhere, but never nests two.
//!
//! In 1 - 1 - 5 + 5 - 5, only 1 - (1 - (5 + 5) - 5) turns all three fives into gains.

pub fn solution(arr: Vec<String>) -> i32 {
    let number = |text: &String| text.parse::<i32>().expect("a number");
    // The best total so far outside any bracket, and inside one if that is possible yet.
    let mut outside = number(&arr[0]);
    let mut inside: Option<i32> = None;

    for pair in arr[1..].chunks(2) {
        let term = if pair[0] == "+" { number(&pair[1]) } else { -number(&pair[1]) };
        // The mistake: a minus inside a bracket can open another one.
        let opened = (pair[0] == "-").then_some(outside + term);
        inside = inside.map(|total| total - term).max(opened);
        outside = inside.unwrap_or(i32::MIN).max(outside + term);
    }
    outside
}
