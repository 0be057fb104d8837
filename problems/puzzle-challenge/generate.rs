use judge::Random;

const MOST_TIME: i64 = 1_000_000_000_000_000;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>, i64) {
    let count = random.size(1..=300_000);
    let is_long = count > 10_000;
    let (mut diffs, times, level): (Vec<i32>, Vec<i32>, i32) = if is_long {
        // An answer far from both ends makes it slow to try the levels one by one.
        let level = random.pick(&[45_000, 60_000, 70_000]) + random.int(0..=5000);
        (random.vec(count, |r| r.int(1..=100_000)), random.vec(count, |r| r.int(1..=10_000)), level)
    } else {
        let hardest = random.pick(&[6, 100, 100_000, 100_000]);
        let longest = random.pick(&[3, 100, 10_000]);
        let diffs = random.numbers(count, 1..=hardest);
        let a_diff = random.pick(&diffs);
        let below = random.int(1..=a_diff);
        (diffs, random.numbers(count, 1..=longest), random.pick(&[below, below, a_diff]))
    };
    diffs[0] = 1;

    let no_failures: i64 = times.iter().map(|&time| i64::from(time)).sum();
    let lost = |i: usize| i64::from((diffs[i] - level).max(0)) * i64::from(times[i - 1] + times[i]);
    // The limit is mostly just what that level needs, or one off.
    let needed = no_failures + (1..count).map(lost).sum::<i64>();
    let limit = if !is_long && random.chance(0.1) {
        random.int(no_failures..=MOST_TIME)
    } else {
        needed + random.pick(&[0, 0, -1, 1])
    };
    (diffs, times, limit.max(no_failures))
}
