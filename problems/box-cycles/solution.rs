//! 혼자 놀기의 달인: every box is named by exactly one card, so the boxes fall into separate cycles,
//! and a group is one whole cycle. The best score is the product of the two longest.
//!
//! Time O(n log n); memory O(n).

pub fn solution(cards: Vec<i32>) -> i32 {
    let mut is_open = vec![false; cards.len()];
    let mut groups = Vec::new();
    for start in 0..cards.len() {
        let mut size = 0;
        let mut current = start;
        while !is_open[current] {
            is_open[current] = true;
            size += 1;
            current = cards[current] as usize - 1;
        }
        if size > 0 {
            groups.push(size);
        }
    }

    groups.sort_unstable_by(|a, b| b.cmp(a));
    if groups.len() < 2 {
        0
    } else {
        groups[0] * groups[1]
    }
}
