//! 무인도 여행: scan the map, and from each cell that still has food, gather its whole island by a
//! depth-first search. Then sort the sums.
//!
//! Time O(c log c) for c cells, of which the search is O(c); memory O(c).

const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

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
    for (down, right) in DIRECTIONS {
        // A step off the top or the left wraps to a huge index, which the test above refuses.
        total += gather(food, row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    }
    total
}
