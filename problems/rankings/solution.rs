//! 순위: a boxer's place is certain exactly when we know, for each of the others, which of the two
//! is stronger. Strength is transitive, so close the results under "beats someone who beats".
//!
//! Time O(n³); memory O(n²).

pub fn solution(n: i32, results: Vec<Vec<i32>>) -> i32 {
    let n = n as usize;
    let mut beats = vec![vec![false; n]; n];
    for result in &results {
        beats[result[0] as usize - 1][result[1] as usize - 1] = true;
    }

    // Floyd-Warshall: after each round, chains through the boxers up to `middle` are known.
    for middle in 0..n {
        for winner in 0..n {
            for loser in 0..n {
                if beats[winner][middle] && beats[middle][loser] {
                    beats[winner][loser] = true;
                }
            }
        }
    }

    (0..n).filter(|&boxer| has_certain_place(boxer, &beats)).count() as i32
}

fn has_certain_place(boxer: usize, beats: &[Vec<bool>]) -> bool {
    let n = beats.len();
    (0..n).all(|other| other == boxer || beats[boxer][other] || beats[other][boxer])
}
