//! TOO SLOW: it follows the results from each boxer, and goes on even past one that it has met.
//!
//! There are no cycles, so it does end. But many results make exponentially many chains.

pub fn solution(n: i32, results: Vec<Vec<i32>>) -> i32 {
    let n = n as usize;
    let mut beaten_by = vec![Vec::new(); n];
    for result in &results {
        beaten_by[result[0] as usize - 1].push(result[1] as usize - 1);
    }

    let mut beats = vec![vec![false; n]; n];
    for (boxer, row) in beats.iter_mut().enumerate() {
        let mut stack = beaten_by[boxer].clone();
        while let Some(weaker) = stack.pop() {
            // The mistake: if this is marked already, so is everyone behind it.
            row[weaker] = true;
            stack.extend(&beaten_by[weaker]);
        }
    }

    let known = |boxer: usize| (0..n).filter(|&it| beats[boxer][it] || beats[it][boxer]).count();
    (0..n).filter(|&boxer| known(boxer) == n - 1).count() as i32
}
