use std::ops::RangeInclusive;

use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    // 4 to 1,000,000 numbers
    let numbers_len = random.size(4..=1_000_000);

    // each from 1 to 1,000,000
    let ends_high = random.chance(0.3);
    let mut numbers = draw_list(random, numbers_len, 1..=1_000_000);

    // After a flat or falling list, this makes the nearest larger number a distant one.
    if ends_high {
        numbers[numbers_len - 1] = 1_000_000;
    }
    numbers
}

/// Numbers that may be rising, falling, or in no order.
fn draw_list(random: &mut Random, length: usize, range: RangeInclusive<i32>) -> Vec<i32> {
    let range = draw_spread(random, range);
    let order = random.pick(&["any", "any", "any", "rising", "falling"]);
    let mut list = random.vec(length, |random| random.int(range.clone()));
    match order {
        "rising" => list.sort(),
        "falling" => list.sort_by(|a, b| b.cmp(a)),
        _ => {}
    }
    list
}

/// The whole range, or a narrow part at one end, where ties are common.
fn draw_spread(random: &mut Random, range: RangeInclusive<i32>) -> RangeInclusive<i32> {
    let (least, most) = range.into_inner();
    let reach = random.pick(&[i32::MAX, i32::MAX, 100, 10, 10, 2, 0]);
    let near_zero = i32::clamp(0, least, most);
    let centre = random.pick(&[near_zero, near_zero, least, most]);
    least.max(centre.saturating_sub(reach))..=most.min(centre.saturating_add(reach))
}
