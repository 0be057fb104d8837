//! TOO SLOW: it tries every sequence of studying and solving, and cuts off only those that already
//! take longer than the best.
//!
//! That earns the accuracy points here. At full size, the same pair of skills is reached in
//! astronomically many orders.

type Skills = (i32, i32);

pub fn solution(alp: i32, cop: i32, mut problems: Vec<Vec<i32>>) -> i32 {
    let goal = problems.iter().fold((alp, cop), |goal, it| (goal.0.max(it[0]), goal.1.max(it[1])));
    problems.extend([vec![0, 0, 1, 0, 1], vec![0, 0, 0, 1, 1]]);

    let mut best = goal.0 - alp + goal.1 - cop;
    search((alp, cop), 0, goal, &problems, &mut best);
    best
}

fn search(skills: Skills, time: i32, goal: Skills, problems: &[Vec<i32>], best: &mut i32) {
    if skills == goal {
        *best = time;
        return;
    }
    for it in problems.iter().filter(|it| skills.0 >= it[0] && skills.1 >= it[1]) {
        let next = (goal.0.min(skills.0 + it[2]), goal.1.min(skills.1 + it[3]));
        // The mistake: it does not ask whether `next` was reached as quickly before.
        if next != skills && time + it[4] < *best {
            search(next, time + it[4], goal, problems, best);
        }
    }
}
