//! WRONG: it multiplies up to two of the largest groups, however many there are.
//!
//! With a single group that gives its size, and the score should be 0.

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
    // The mistake: there may be no second group.
    groups.iter().take(2).product()
}
