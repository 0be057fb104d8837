//! WRONG: a depth-first search returns the first path that it finds.
//!
//! Trying down and right first makes that the shortest on many maps. But once those two lead into a
//! detour, the search follows it to the goal and never looks at the quicker way.

pub fn solution(mut maps: Vec<Vec<i32>>) -> i32 {
    walk(&mut maps, 0, 0).unwrap_or(-1)
}

/// The cells on a path from here to the goal.
fn walk(maps: &mut [Vec<i32>], row: usize, col: usize) -> Option<i32> {
    let cell = maps.get_mut(row)?.get_mut(col).filter(|cell| **cell == 1)?;
    *cell = 0;
    if (row, col) == (maps.len() - 1, maps[0].len() - 1) {
        return Some(1);
    }

    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let steps = [(row + 1, col), (row, col + 1), (row, left), (up, col)];
    // The mistake: the first step that reaches the goal wins, however long its path is.
    steps.into_iter().find_map(|(row, col)| walk(maps, row, col)).map(|cells| cells + 1)
}
