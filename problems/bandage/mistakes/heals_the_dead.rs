//! WRONG: it looks for death only after the last attack.
//!
//! A character who has died then heals, and seems to survive.

pub fn solution(bandage: Vec<i32>, health: i32, attacks: Vec<Vec<i32>>) -> i32 {
    let (cast_time, per_second, bonus) = (bandage[0], bandage[1], bandage[2]);
    let mut left = health;
    let mut previous_time = 0;
    for attack in &attacks {
        let (time, damage) = (attack[0], attack[1]);
        let calm_seconds = time - previous_time - 1;
        let healed = calm_seconds * per_second + calm_seconds / cast_time * bonus;
        left = (left + healed).min(health) - damage;
        previous_time = time;
    }
    // The mistake: this test belongs after every attack.
    if left <= 0 {
        -1
    } else {
        left
    }
}
