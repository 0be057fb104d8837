//! 두 큐 합 같게 만들기: put the two queues end to end, in a ring. The first queue is always a stretch
//! of that ring, and a move advances its front or its back. All items are positive, so the heavier
//! queue has to give, and the two ends only ever move forward.
//!
//! Time O(n); memory O(n).

pub fn solution(queue1: Vec<i32>, queue2: Vec<i32>) -> i32 {
    let ring: Vec<i64> = queue1.iter().chain(&queue2).map(|&item| i64::from(item)).collect();
    let total: i64 = ring.iter().sum();

    let (mut front, mut back) = (0, queue1.len());
    let mut first_sum: i64 = ring[..back].iter().sum();
    let mut moves = 0;

    // Once the front has gone all the way round, any answer would have come sooner with the queues
    // swapped.
    while front < ring.len() {
        if 2 * first_sum == total {
            return moves;
        }
        if 2 * first_sum > total {
            first_sum -= ring[front];
            front += 1;
        } else {
            first_sum += ring[back % ring.len()];
            back += 1;
        }
        moves += 1;
    }
    -1
}
