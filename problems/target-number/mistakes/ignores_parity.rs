//! WRONG: it counts the subsets to subtract, which must add up to (sum - target) / 2.
//!
//! The idea is sound, but an odd difference has no such subset. Integer division hides that, and
//! [1, 2, 3] with a target of 3 gets 1 in place of 0.

pub fn solution(numbers: Vec<i32>, target: i32) -> i32 {
    let difference = numbers.iter().sum::<i32>() - target;
    // The mistake: an odd difference should give 0 too.
    if difference < 0 {
        return 0;
    }

    let half = difference as usize / 2;
    let mut subsets = vec![0; half + 1];
    subsets[0] = 1;
    for number in numbers {
        for total in (number as usize..=half).rev() {
            subsets[total] += subsets[total - number as usize];
        }
    }
    subsets[half]
}
