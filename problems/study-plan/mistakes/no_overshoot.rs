//! WRONG: it skips a problem whose reward would pass the goal, to stay inside its table.
//!
//! More skill than needed is fine, and is often the quickest way.

pub fn solution(alp: i32, cop: i32, mut problems: Vec<Vec<i32>>) -> i32 {
    let goal = problems.iter().fold((alp, cop), |goal, it| (goal.0.max(it[0]), goal.1.max(it[1])));
    problems.extend([vec![0, 0, 1, 0, 1], vec![0, 0, 0, 1, 1]]);

    let mut least_time = vec![vec![i32::MAX; goal.1 as usize + 1]; goal.0 as usize + 1];
    least_time[alp as usize][cop as usize] = 0;
    for a in alp..=goal.0 {
        for c in cop..=goal.1 {
            let so_far = least_time[a as usize][c as usize];
            for it in problems.iter().filter(|it| a >= it[0] && c >= it[1]) {
                // The mistake: both skills should be capped at the goal.
                if a + it[2] <= goal.0 && c + it[3] <= goal.1 {
                    let next = &mut least_time[(a + it[2]) as usize][(c + it[3]) as usize];
                    *next = (so_far + it[4]).min(*next);
                }
            }
        }
    }
    least_time[goal.0 as usize][goal.1 as usize]
}
