//! N-Queen: every row has exactly one queen, so place them row by row. Try only the squares whose
//! column and two diagonals are still free, and take each queen back before trying the next square.
//!
//! Time O(n · n!) at most, and far less in practice; memory O(n).

/// Which lines hold a queen. `row + col` is the same all along a rising diagonal, and `row - col`
/// along a falling one; adding n keeps that from going below zero.
struct Taken {
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut taken =
        Taken { columns: vec![false; n], rising: vec![false; 2 * n], falling: vec![false; 2 * n] };
    count_ways(0, n, &mut taken)
}

/// The ways to fill the rows from `row` on.
fn count_ways(row: usize, n: usize, taken: &mut Taken) -> i32 {
    if row == n {
        return 1;
    }
    let mut ways = 0;
    for col in 0..n {
        let (rising, falling) = (row + col, row + n - col);
        if taken.columns[col] || taken.rising[rising] || taken.falling[falling] {
            continue;
        }
        (taken.columns[col], taken.rising[rising], taken.falling[falling]) = (true, true, true);
        ways += count_ways(row + 1, n, taken);
        (taken.columns[col], taken.rising[rising], taken.falling[falling]) = (false, false, false);
    }
    ways
}
