//! TOO SLOW: it looks at every cell of every plot.
//!
//! That is O(m × n × h × w): tens of billions of cells when a plot is half as long as the desert.

pub fn solution(m: i32, n: i32, h: i32, w: i32, drops: Vec<Vec<i32>>) -> Vec<i32> {
    let (m, n, h, w) = (m as usize, n as usize, h as usize, w as usize);
    let mut wet_at = vec![vec![usize::MAX; n]; m];
    for (time, cell) in drops.iter().enumerate() {
        wet_at[cell[0] as usize][cell[1] as usize] = time;
    }

    let mut latest = 0;
    let mut best = vec![0, 0];
    for top in 0..=m - h {
        for left in 0..=n - w {
            // The mistake: the plot next to this one had nearly the same cells.
            let cells = wet_at[top..top + h].iter().flat_map(|row| &row[left..left + w]);
            let time = *cells.min().expect("a plot has a cell");
            if time > latest {
                latest = time;
                best = vec![top as i32, left as i32];
            }
        }
    }
    best
}
