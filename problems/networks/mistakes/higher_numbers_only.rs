//! WRONG: it follows links only toward higher numbers, since the table is symmetric.
//!
//! Half the table lists every link, but a search must cross a link either way. If 0 and 1 are both
//! linked only to 2, it never gets from 2 down to 1.

pub fn solution(n: i32, computers: Vec<Vec<i32>>) -> i32 {
    let mut is_reached = vec![false; n as usize];
    let mut networks = 0;
    for start in 0..n as usize {
        if is_reached[start] {
            continue;
        }
        networks += 1;
        let mut stack = vec![start];
        while let Some(computer) = stack.pop() {
            // The mistake: the range should start at 0.
            for other in computer + 1..n as usize {
                if computers[computer][other] == 1 && !is_reached[other] {
                    is_reached[other] = true;
                    stack.push(other);
                }
            }
        }
    }
    networks
}
