//! WRONG: it gives the bonus at most once between two attacks.
//!
//! A new cast begins as soon as one ends, so a long calm earns the bonus many times.

pub fn solution(bandage: Vec<i32>, health: i32, attacks: Vec<Vec<i32>>) -> i32 {
    let (cast_time, per_second, bonus) = (bandage[0], bandage[1], bandage[2]);
    let mut left = health;
    let mut previous_time = 0;
    for attack in &attacks {
        let (time, damage) = (attack[0], attack[1]);
        let calm_seconds = time - previous_time - 1;
        // The mistake: the bonus is due for every whole cast.
        let extra = if calm_seconds >= cast_time { bonus } else { 0 };
        let healed = calm_seconds * per_second + extra;
        left = (left + healed).min(health) - damage;
        if left <= 0 {
            return -1;
        }
        previous_time = time;
    }
    left
}
