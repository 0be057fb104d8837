//! WRONG: it sorts by start, and keeps the end of each group's first target.
//!
//! A long target then swallows short ones that do not meet: (0, 10), (1, 2) and (3, 4) get 1 shot.

pub fn solution(mut targets: Vec<Vec<i32>>) -> i32 {
    targets.sort_unstable();
    let mut shots = 0;
    let mut shot_before = 0;
    for target in &targets {
        // The mistake: a target that joins the group should pull `shot_before` in to its own end.
        if target[0] >= shot_before {
            shots += 1;
            shot_before = target[1];
        }
    }
    shots
}
