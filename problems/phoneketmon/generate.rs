use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let picks = random.size(1..=5000);
    // A miscount shows only while there are no more kinds than picks, so that is the usual case.
    let some = random.int(1..=picks);
    let kind_count = random.pick(&[some, some, (picks - 1).max(1), picks, picks + 1, picks + some]);
    let is_sorted = random.chance(0.2);

    // Each kind is there once, and the other places go to all the kinds or to just a few.
    let mut nums = random.distinct(kind_count, 1..=200_000);
    let repeated = random.few(&nums);
    nums.extend(random.vec(2 * picks - kind_count, |r| r.pick(&repeated)));

    random.shuffle(&mut nums);
    if is_sorted {
        nums.sort_unstable();
    }
    nums
}
