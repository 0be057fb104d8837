use std::ops::RangeInclusive;

use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    // 1 to 100,000 rows
    let land_len = random.size(1..=100_000);

    // 4 scores a row, each from 1 to 100
    let land_range = draw_spread(random, 1..=100);
    random.vec(land_len, |random| random.vec(4, |random| random.int(land_range.clone())))
}

/// The whole range, or a narrow part at one end, where ties are common.
fn draw_spread(random: &mut Random, range: RangeInclusive<i32>) -> RangeInclusive<i32> {
    let (least, most) = range.into_inner();
    let reach = random.pick(&[i32::MAX, i32::MAX, 100, 10, 10, 2, 0]);
    let near_zero = i32::clamp(0, least, most);
    let centre = random.pick(&[near_zero, near_zero, least, most]);
    least.max(centre.saturating_sub(reach))..=most.min(centre.saturating_add(reach))
}
