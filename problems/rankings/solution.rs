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

    // Warshall's algorithm: after each round, chains through the boxers up to `middle` are known.
    for middle in 0..n {
        let weaker_than_middle = beats[middle].clone();
        for row in beats.iter_mut().filter(|row| row[middle]) {
            for (known, &implied) in row.iter_mut().zip(&weaker_than_middle) {
                *known |= implied;
            }
        }
    }

    let is_certain = |&boxer: &usize| {
        (0..n).all(|other| other == boxer || beats[boxer][other] || beats[other][boxer])
    };
    (0..n).filter(is_certain).count() as i32
}
