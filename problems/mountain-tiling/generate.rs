use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let count = random.size(1..=100_000);
    // Mixed tops find a wrong step, and a top everywhere makes the count overflow soonest.
    let share = random.pick(&[0.5, 0.1, 0.9, 0.0, 1.0]);
    (count as i32, random.vec(count, |r| i32::from(r.chance(share))))
}
