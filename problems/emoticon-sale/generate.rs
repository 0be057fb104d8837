use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<i32>) {
    // Each emoticon makes the search four times as long, so most inputs have few.
    let most_emoticons = if random.chance(0.1) { 7 } else { 4 };
    let emoticon_count = random.size(1..=most_emoticons);
    let user_count = random.size(1..=100);

    // With prices in whole thousands, a bill can equal a threshold exactly.
    let (unit, most_units) = random.pick(&[(1000, 9), (100, 30), (1000, 1000), (100, 10_000)]);
    let emoticons = random.vec(emoticon_count, |r| unit * r.int(1..=most_units));
    let total: i32 = emoticons.iter().sum();

    let most_wanted = random.pick(&[40, 40, 20]);
    let near_share = random.pick(&[0.8, 0.3, 0.0]);
    let plan = random.vec(emoticon_count, |r| r.pick(&[10, 20, 30, 40]));
    let users = random.vec(user_count, |r| {
        // Wanted discounts lie on a step of ten, just past one, or anywhere.
        let step = 10 * r.int(1..=most_wanted / 10);
        let anywhere = r.int(1..=most_wanted);
        let wanted = r.pick(&[step, step - 9, anywhere]);

        // Under one plan many users just reach their threshold, or just miss it.
        let bought = emoticons.iter().zip(&plan).filter(|(_, &off)| off >= wanted);
        let bill: i32 = bought.map(|(price, off)| price / 100 * (100 - off)).sum();
        let hundreds = if r.chance(near_share) {
            bill / 100 + r.pick(&[0, 0, 1])
        } else {
            r.int(1..=total / 80)
        };
        vec![wanted, 100 * hundreds.clamp(1, 10_000)]
    });
    (users, emoticons)
}
