//! WRONG: it starts its table with each of the first two houses' own money.
//!
//! The second entry should be the better of the two. As it is, no plan takes the first house and
//! then skips two, and [9, 1, 1, 9, 1] gives 10 in place of 18.

pub fn solution(money: Vec<i32>) -> i32 {
    best_of_row(&money[1..]).max(best_of_row(&money[..money.len() - 1]))
}

fn best_of_row(houses: &[i32]) -> i32 {
    // The mistake: `best[1]` should be `houses[0].max(houses[1])`.
    let mut best = vec![houses[0], houses[1]];
    for index in 2..houses.len() {
        best.push(best[index - 1].max(best[index - 2] + houses[index]));
    }
    best[houses.len() - 1]
}
