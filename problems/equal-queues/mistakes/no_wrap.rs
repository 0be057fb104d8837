//! WRONG: it treats the two queues as one straight list, and gives up at its end.
//!
//! Items come round again. [1, 5, 1] and [1, 1, 1] are balanced once the second queue is just [5],
//! and by then the first has taken back the 1 that it started with.

pub fn solution(queue1: Vec<i32>, queue2: Vec<i32>) -> i32 {
    let line: Vec<i64> = queue1.iter().chain(&queue2).map(|&item| i64::from(item)).collect();
    let total: i64 = line.iter().sum();

    let (mut front, mut back) = (0, queue1.len());
    let mut first_sum: i64 = line[..back].iter().sum();
    let mut moves = 0;

    while 2 * first_sum != total {
        if 2 * first_sum > total {
            first_sum -= line[front];
            front += 1;
        } else if back < line.len() {
            first_sum += line[back];
            back += 1;
        } else {
            // The mistake: the back can go on to the items that the front gave away.
            return -1;
        }
        moves += 1;
    }
    moves
}
