//! WRONG: it spreads only right and down, as the scan comes from the upper left.
//!
//! An island can bend back: the right arm of a U is then counted as an island of its own.

pub fn solution(maps: Vec<String>) -> Vec<i32> {
    // The food of each cell, with 0 for the sea.
    let mut food: Vec<Vec<i32>> = maps
        .iter()
        .map(|line| line.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as i32).collect())
        .collect();

    let mut stays = Vec::new();
    for row in 0..food.len() {
        for col in 0..food[0].len() {
            if food[row][col] > 0 {
                stays.push(gather(&mut food, row, col));
            }
        }
    }
    if stays.is_empty() {
        return vec![-1];
    }
    stays.sort_unstable();
    stays
}

/// Takes all the food that can be reached from this cell. An emptied cell is like the sea.
fn gather(food: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    if row >= food.len() || col >= food[0].len() || food[row][col] == 0 {
        return 0;
    }
    let mut total = food[row][col];
    food[row][col] = 0;
    // The mistake: up and left are missing.
    total += gather(food, row, col + 1);
    total += gather(food, row + 1, col);
    total
}
