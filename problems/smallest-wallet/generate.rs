use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.size(1..=10_000);
    // Each side has a ceiling of its own, or every long list would need 1,000 × 1,000. Under low
    // ceilings, squares and equal sides are common.
    let ceiling = random.pick(&[10, 100, 1000, 1000]);
    let (widest, tallest) = (random.int(1..=ceiling), random.int(1..=ceiling));
    let turned_share = random.pick(&[0.5, 0.5, 0.0, 1.0, 0.1]);

    let mut cards = random.vec(count, |r| {
        let (width, height) = (r.int(1..=widest), r.int(1..=tallest));
        if r.chance(turned_share) {
            vec![height, width]
        } else {
            vec![width, height]
        }
    });

    // One odd card, often the first or the last, can decide a side by itself.
    let odd_one = random.int(0..=count - 1);
    cards[odd_one] = random.vec(2, |r| r.int(1..=ceiling));
    cards
}
