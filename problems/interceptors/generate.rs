use judge::Random;

const FARTHEST: i32 = 100_000_000;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let style = random.pick(&["short", "short", "mixed", "styled"]);
    let is_crowded = random.chance(0.7);
    let count = random.size(1..=500_000);
    // With about as many coordinates as targets, the ends often meet.
    let span = if is_crowded { count as i32 * random.int(1..=3) + 1 } else { FARTHEST };
    let low = random.pick(&[0, 0, FARTHEST - span]);
    let high = low + span;
    let short = (span / count as i32).saturating_mul(random.int(1..=4)).min(span);

    if style == "styled" {
        let intervals = random.intervals(count, low..=high - 1);
        return intervals.into_iter().map(|(start, last)| vec![start, last + 1]).collect();
    }
    random.vec(count, |r| {
        // A long target covers several short ones that each need a shot.
        let longest = if style == "mixed" && r.chance(0.3) { span } else { short };
        let start = r.int(low..=high - 1);
        vec![start, (start + r.int(1..=longest)).min(high)]
    })
}
