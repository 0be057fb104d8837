//! 코딩 테스트 공부: the state is the pair of skills. Skill beyond the highest requirement is of no
//! use, so cap both there. Neither ever falls, so the table can be filled in rising order.
//!
//! Time O(A × C × problems) for goals of A and C; memory O(A × C).

struct Activity {
    needs: (usize, usize),
    gives: (usize, usize),
    time: i32,
}

pub fn solution(alp: i32, cop: i32, problems: Vec<Vec<i32>>) -> i32 {
    // Studying is like a problem that anyone can solve.
    let mut activities = vec![
        Activity { needs: (0, 0), gives: (1, 0), time: 1 },
        Activity { needs: (0, 0), gives: (0, 1), time: 1 },
    ];
    for problem in &problems {
        let at = |index: usize| problem[index] as usize;
        activities.push(Activity {
            needs: (at(0), at(1)),
            gives: (at(2), at(3)),
            time: problem[4],
        });
    }

    // A skill that starts above every requirement is its own goal.
    let (alp, cop) = (alp as usize, cop as usize);
    let alp_goal = activities.iter().map(|it| it.needs.0).fold(alp, usize::max);
    let cop_goal = activities.iter().map(|it| it.needs.1).fold(cop, usize::max);

    let mut least_time = vec![vec![i32::MAX; cop_goal + 1]; alp_goal + 1];
    least_time[alp][cop] = 0;
    for a in alp..=alp_goal {
        for c in cop..=cop_goal {
            // Studying reaches every one of these pairs, so this is never i32::MAX.
            let so_far = least_time[a][c];
            for it in activities.iter().filter(|it| a >= it.needs.0 && c >= it.needs.1) {
                let next =
                    &mut least_time[alp_goal.min(a + it.gives.0)][cop_goal.min(c + it.gives.1)];
                *next = (so_far + it.time).min(*next);
            }
        }
    }
    least_time[alp_goal][cop_goal]
}
