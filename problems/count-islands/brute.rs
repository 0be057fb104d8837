//! 섬의 개수 with no search: give each land cell its own label, and copy the smaller label between
//! neighbours until nothing changes. One cell of each island keeps the label that it began with.
//!
//! Time O((rows × cols)²) at worst, on a long winding island; memory O(rows × cols).

pub fn solution(grid: Vec<Vec<char>>) -> i32 {
    let cols = grid.first().map_or(0, Vec::len);
    let is_land: Vec<bool> = grid.concat().iter().map(|&cell| cell == '1').collect();
    let cells = 0..is_land.len();
    let across = cells.clone().filter(|cell| cell % cols > 0).map(|cell| (cell - 1, cell));
    let down = cells.clone().skip(cols).map(|cell| (cell - cols, cell));
    let pairs: Vec<_> = across.chain(down).filter(|&(a, b)| is_land[a] && is_land[b]).collect();

    let mut label: Vec<usize> = cells.clone().collect();
    while pairs.iter().any(|&(a, b)| label[a] != label[b]) {
        for &(a, b) in &pairs {
            let smaller = label[a].min(label[b]);
            (label[a], label[b]) = (smaller, smaller);
        }
    }
    cells.filter(|&cell| is_land[cell] && label[cell] == cell).count() as i32
}
