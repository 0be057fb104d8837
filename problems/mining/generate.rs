use judge::Random;

const MINERALS: [&str; 3] = ["stone", "iron", "diamond"];

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<String>) {
    // Groups of one kind tie with a short last group under many ways of ranking them.
    let pure_odds = random.pick(&[0.0, 0.4, 0.9]);
    let most_picks = random.pick(&[1, 2, 3, 5]);
    let picks: Vec<i32> =
        random.until(|r| r.vec(3, |r| r.int(0..=most_picks)), |picks| picks != &[0, 0, 0]);
    let full_groups = random.size(1..=10);
    let leftover = random.pick(&[0, 1, 1, 2, 3, 4]);

    let mut minerals = Vec::new();
    for _ in 0..=full_groups {
        if random.chance(pure_odds) {
            minerals.extend([random.pick(&MINERALS); 5]);
        } else {
            minerals.extend(random.vec(5, |r| r.pick(&MINERALS)));
        }
    }
    minerals.truncate((5 * full_groups + leftover).min(50));
    (picks, minerals.into_iter().map(String::from).collect())
}
