//! 붕대 감기: between two attacks health only rises, so the calm seconds can be healed in one step
//! and capped once. Every attack resets the streak, so nothing else carries over.
//!
//! Time O(n) for n attacks; memory O(1).

pub fn solution(bandage: Vec<i32>, health: i32, attacks: Vec<Vec<i32>>) -> i32 {
    let (cast_time, per_second, bonus) = (bandage[0], bandage[1], bandage[2]);
    let mut left = health;
    let mut previous_time = 0;
    for attack in &attacks {
        let (time, damage) = (attack[0], attack[1]);
        let calm_seconds = time - previous_time - 1;
        let healed = calm_seconds * per_second + calm_seconds / cast_time * bonus;
        left = (left + healed).min(health) - damage;
        if left <= 0 {
            return -1;
        }
        previous_time = time;
    }
    left
}
