use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, String) {
    let hand = random.pick(&["left", "right"]);
    // Only the middle column asks for a choice, so it often comes up more than its share.
    let middle_odds = random.pick(&[0.4, 0.4, 0.7, 0.9, 0.1]);
    let count = (random.size(1..=1000) * random.pick(&[1, 1, 3])).min(1000);
    let numbers = random.vec(count, |r| {
        if r.chance(middle_odds) {
            r.pick(&[2, 5, 8, 0])
        } else {
            r.pick(&[1, 3, 4, 6, 7, 9])
        }
    });
    (numbers, hand.to_string())
}
