//! WRONG: it counts a draw as a win.
//!
//! That finds the choice that loses least often, which need not be the one that wins most often.

pub fn solution(dice: Vec<Vec<i32>>) -> Vec<i32> {
    // A choice is a bit mask of the dice that A takes.
    let count = dice.len();
    let best = (0..1_u32 << count)
        .filter(|choice| choice.count_ones() as usize == count / 2)
        .max_by_key(|&choice| wins(&dice, choice))
        .unwrap_or(0);

    (1..=count as i32).filter(|number| best & (1 << (number - 1)) != 0).collect()
}

fn wins(dice: &[Vec<i32>], choice: u32) -> u32 {
    // With no dice yet, there is one way to total 0.
    let mut mine = vec![1];
    let mut theirs = vec![1];
    for (index, die) in dice.iter().enumerate() {
        if choice & (1 << index) != 0 {
            mine = add_die(&mine, die);
        } else {
            theirs = add_die(&theirs, die);
        }
    }

    let mut wins = 0;
    let mut lower = 0;
    for (my_ways, their_ways) in mine.iter().zip(&theirs) {
        // The mistake: B's rolls of this same total are counted as lower.
        lower += their_ways;
        wins += my_ways * lower;
    }
    wins
}

/// The ways to roll each total, once one more die is thrown.
fn add_die(ways: &[u32], die: &[i32]) -> Vec<u32> {
    const HIGHEST_FACE: usize = 100;

    let mut next = vec![0; ways.len() + HIGHEST_FACE];
    for &face in die {
        for (sum, count) in next[face as usize..].iter_mut().zip(ways) {
            *sum += count;
        }
    }
    next
}
