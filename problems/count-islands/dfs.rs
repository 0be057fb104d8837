//! 섬의 개수 by recursion: to sink an island, sink one cell and then its four neighbours.
//!
//! Time O(rows × cols). The stack grows with the island: 1000² of land is a million calls deep,
//! which fits the judge's 256 MB and would overflow an ordinary 8 MB main thread.

pub fn solution(mut grid: Vec<Vec<char>>) -> i32 {
    let mut islands = 0;
    for row in 0..grid.len() {
        for col in 0..grid[row].len() {
            if grid[row][col] == '1' {
                islands += 1;
                sink(&mut grid, row, col);
            }
        }
    }
    islands
}

fn sink(grid: &mut [Vec<char>], row: usize, col: usize) {
    let Some(cell @ '1') = grid.get_mut(row).and_then(|line| line.get_mut(col)) else { return };
    *cell = '0';
    // 0 wraps to usize::MAX, which `get_mut` refuses.
    sink(grid, row.wrapping_sub(1), col);
    sink(grid, row + 1, col);
    sink(grid, row, col.wrapping_sub(1));
    sink(grid, row, col + 1);
}
