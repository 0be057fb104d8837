//! WRONG: it joins the rows into one list, and takes index ± 1 for left and right.
//!
//! The last cell of a row then touches the first cell of the next.

pub fn solution(maps: Vec<String>) -> Vec<i32> {
    let mut food: Vec<i32> =
        maps.concat().chars().map(|cell| cell.to_digit(10).unwrap_or(0) as i32).collect();
    let mut stays = Vec::new();
    for index in 0..food.len() {
        if food[index] > 0 {
            stays.push(gather(&mut food, maps[0].len(), index));
        }
    }
    if stays.is_empty() {
        return vec![-1];
    }
    stays.sort_unstable();
    stays
}

fn gather(food: &mut [i32], width: usize, index: usize) -> i32 {
    if index >= food.len() || food[index] == 0 {
        return 0;
    }
    let mut total = food[index];
    food[index] = 0;
    // The mistake: a step sideways has to stay in its row.
    for next in [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width] {
        total += gather(food, width, next);
    }
    total
}
