//! 생명 게임 with no index arithmetic: list every live cell, and count those at distance one.
//!
//! Time O(n × rows × cols), memory O(rows × cols).

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    let mut live = Vec::new();
    for (row, line) in (0..).zip(&board) {
        live.extend((0..).zip(line).filter(|&(_, &state)| state == 1).map(|(col, _)| [row, col]));
    }
    let next_state = |cell: &Vec<i32>| {
        let distance =
            |other: &[i32; 2]| cell[0].abs_diff(other[0]).max(cell[1].abs_diff(other[1]));
        let neighbours = live.iter().filter(|other| distance(other) == 1).count();
        let is_live = live.contains(&[cell[0], cell[1]]);
        i32::from(if is_live { neighbours == 3 || neighbours == 4 } else { neighbours == 2 })
    };
    position.iter().map(next_state).collect()
}
