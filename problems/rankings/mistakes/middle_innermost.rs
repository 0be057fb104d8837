//! WRONG: it has Floyd-Warshall's three loops, with the boxer in the middle innermost.
//!
//! Each pair is then decided once, perhaps before the shorter chains that it rests on are known.

pub fn solution(n: i32, results: Vec<Vec<i32>>) -> i32 {
    let n = n as usize;
    let mut beats = vec![vec![false; n]; n];
    for result in &results {
        beats[result[0] as usize - 1][result[1] as usize - 1] = true;
    }

    for winner in 0..n {
        for loser in 0..n {
            // The mistake: this loop must be the outermost.
            beats[winner][loser] |=
                (0..n).any(|middle| beats[winner][middle] && beats[middle][loser]);
        }
    }

    let known = |boxer: usize| (0..n).filter(|&it| beats[boxer][it] || beats[it][boxer]).count();
    (0..n).filter(|&boxer| known(boxer) == n - 1).count() as i32
}
