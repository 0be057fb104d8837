//! WRONG: it looks along the diagonals only as far as the row above.
//!
//! That happens to be enough for n = 4. For n = 5 it counts 14 in place of 10.

pub fn solution(n: i32) -> i32 {
    count_ways(n, &mut Vec::new())
}

fn count_ways(n: i32, queens: &mut Vec<i32>) -> i32 {
    if queens.len() as i32 == n {
        return 1;
    }
    let mut ways = 0;
    for col in 0..n {
        // The mistake: a queen attacks along the whole of a diagonal.
        let is_diagonal = queens.last().is_some_and(|above| (above - col).abs() == 1);
        if !is_diagonal && !queens.contains(&col) {
            queens.push(col);
            ways += count_ways(n, queens);
            queens.pop();
        }
    }
    ways
}
