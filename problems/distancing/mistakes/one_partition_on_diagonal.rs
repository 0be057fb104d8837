//! WRONG: it lets one partition part two people on a diagonal.
//!
//! There are two ways round the corner, and each needs a partition.

pub fn solution(places: Vec<Vec<String>>) -> Vec<i32> {
    places.iter().map(|room| i32::from(keeps_distance(room))).collect()
}

fn keeps_distance(room: &[String]) -> bool {
    let at = |row: usize, col: usize| room[row].as_bytes()[col];
    let cells = (0..25).map(|index| (index / 5, index % 5));
    let people: Vec<(usize, usize)> = cells.filter(|&(row, col)| at(row, col) == b'P').collect();
    people.iter().all(|&(r1, c1)| {
        people.iter().all(|&(r2, c2)| match (r1.abs_diff(r2), c1.abs_diff(c2)) {
            (0, 1) | (1, 0) => false,
            (0, 2) | (2, 0) => at((r1 + r2) / 2, (c1 + c2) / 2) == b'X',
            // The mistake: this should be `&&`.
            (1, 1) => at(r1, c2) == b'X' || at(r2, c1) == b'X',
            _ => true,
        })
    })
}
