//! WRONG: it multiplies the first two groups that it finds.
//!
//! The player may start anywhere, and the largest groups may come last.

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

    // The mistake: the groups are not sorted by size.
    if groups.len() < 2 {
        0
    } else {
        groups[0] * groups[1]
    }
}
