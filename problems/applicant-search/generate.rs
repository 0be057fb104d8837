use judge::Random;

const ITEMS: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    // In a narrow range scores tie, and often equal a query's. 8 to 12 sort differently as text.
    let scores = random.pick(&[1..=100_000, 1..=100_000, 1..=3, 8..=12, 99_998..=100_000]);
    let dash_odds = random.pick(&[0.3, 0.6, 0.85]);
    // Where most people answer alike, even a query that names every item finds several.
    let usual_odds = random.pick(&[0.0, 0.8]);
    let info_count = random.size(1..=50_000);
    let query_count = random.size(1..=100_000);

    let usual = ITEMS.map(|options| random.pick(options));
    let mut lines = |count: usize, dash_odds: f64, separator: &str| {
        random.vec(count, |r| {
            let items = [0, 1, 2, 3].map(|index| {
                if r.chance(dash_odds) {
                    "-"
                } else if r.chance(usual_odds) {
                    usual[index]
                } else {
                    r.pick(ITEMS[index])
                }
            });
            format!("{} {}", items.join(separator), r.int(scores.clone()))
        })
    };
    (lines(info_count, 0.0, " "), lines(query_count, dash_odds, " and "))
}
