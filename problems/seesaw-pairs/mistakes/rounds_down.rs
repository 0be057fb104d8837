//! WRONG: it finds a partner's weight by a division that drops the remainder.
//!
//! 201 / 2 is 100, so [100, 201] counts as a pair.

pub fn solution(mut weights: Vec<i32>) -> i64 {
    weights.sort_unstable();
    let mut seen = [0; 1001];
    let mut pairs = 0;
    for weight in weights {
        let weight = weight as usize;
        // The mistake: only a division that leaves nothing over gives a partner.
        pairs += seen[weight] + seen[weight / 2] + seen[weight * 2 / 3] + seen[weight * 3 / 4];
        seen[weight] += 1;
    }
    pairs
}
