//! TOO SLOW: it tries every roll of all the dice, for every choice.
//!
//! Ten dice make 252 choices of 6^10 rolls each, about 15 billion in all.

pub fn solution(dice: Vec<Vec<i32>>) -> Vec<i32> {
    // A choice is a bit mask of the dice that A takes.
    let count = dice.len();
    let best = (0..1_u32 << count)
        .filter(|choice| choice.count_ones() as usize == count / 2)
        .max_by_key(|&choice| wins(&dice, choice, 0))
        .unwrap_or(0);

    (1..=count as i32).filter(|number| best & (1 << (number - 1)) != 0).collect()
}

/// The rolls of `dice` that A wins, when A is ahead by `lead` before them.
fn wins(dice: &[Vec<i32>], choice: u32, lead: i32) -> u32 {
    let Some((die, rest)) = dice.split_first() else {
        return u32::from(lead > 0);
    };

    let sign = if choice & 1 == 1 { 1 } else { -1 };
    // The mistake: rolls that reach the same lead are all followed separately.
    die.iter().map(|face| wins(rest, choice >> 1, lead + sign * face)).sum()
}
