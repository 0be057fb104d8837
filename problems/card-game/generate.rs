use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let count = 6 * random.size(1..=166);
    let style = random.pick(&["shuffled", "partners together", "no free pair"]);
    // Two thirds of n pays for every round, so with fewer coins their use decides the game.
    let most_coins = random.pick(&[count * 2 / 3, count / 3, count]);
    let coin = random.int(0..=most_coins) as i32;

    // Begin with each card beside its partner.
    let sum = count as i32 + 1;
    let mut lows: Vec<i32> = (1..=sum / 2).collect();
    random.shuffle(&mut lows);
    let mut cards = Vec::new();
    for low in lows {
        let card = random.pick(&[low, sum - low]);
        cards.extend([card, sum - card]);
    }

    match style {
        "shuffled" => random.shuffle(&mut cards),
        // Long games, in which most pairs cost two coins.
        "partners together" => {
            for _ in 0..random.int(0..=count / 3) {
                cards.swap(random.int(0..=count - 1), random.int(0..=count - 1));
            }
        }
        // Each round only just finds a pair, until one does not.
        _ => {
            let hand = count / 3;
            for index in (1..hand).step_by(2) {
                cards.swap(index, hand + index - 1);
            }
            for index in (hand..count - 2).step_by(2) {
                cards.swap(index + 1, random.int(index + 1..=count - 1));
            }
        }
    }
    (coin, cards)
}
