//! 게임 맵 최단거리 with no queue: let every open cell learn from its neighbours, again and again,
//! until no distance improves. This is Bellman-Ford on a grid.
//!
//! Time O((rows × cols)²) at worst, memory O(rows × cols).

const FAR: i32 = 1_000_000;

pub fn solution(maps: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (maps.len(), maps[0].len());
    // With a frame, so cell (r, c) is at (r + 1, c + 1).
    let mut cells = vec![vec![FAR; cols + 2]; rows + 2];
    cells[1][1] = 1;
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for (r, c) in (1..=rows).flat_map(|r| (1..=cols).map(move |c| (r, c))) {
            let nearest =
                cells[r - 1][c].min(cells[r + 1][c]).min(cells[r][c - 1]).min(cells[r][c + 1]);
            if maps[r - 1][c - 1] == 1 && nearest + 1 < cells[r][c] {
                cells[r][c] = nearest + 1;
                has_improved = true;
            }
        }
    }
    if cells[rows][cols] == FAR {
        -1
    } else {
        cells[rows][cols]
    }
}
