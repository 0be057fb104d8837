//! WRONG: it lets a shot at the very end of a target hit.
//!
//! (1, 2) and (2, 3) share no point, and this gives them one shot.

pub fn solution(mut targets: Vec<Vec<i32>>) -> i32 {
    targets.sort_unstable_by_key(|target| target[1]);
    let mut shots = 0;
    let mut last_shot = -1;
    for target in &targets {
        // The mistake: `>` should be `>=`.
        if target[0] > last_shot {
            shots += 1;
            last_shot = target[1];
        }
    }
    shots
}
