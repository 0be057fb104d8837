use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    // A random order gets stuck at once, so start from one that can be loaded and damage it.
    let damage = random.pick(&["none", "swap", "swap neighbours", "shuffle the rest", "shuffle"]);
    let storing_odds = random.pick(&[0.5, 0.6, 0.3, 0.9]);
    let count = random.size(1..=1_000_000);

    let mut order = Vec::new();
    let mut side_belt = Vec::new();
    for arriving in 1..=count as i32 {
        side_belt.push(arriving);
        while !side_belt.is_empty() && !random.chance(storing_odds) {
            order.extend(side_belt.pop());
        }
    }
    order.extend(side_belt.into_iter().rev());

    let place = random.int(0..=count - 1);
    match damage {
        "swap" => order.swap(place, random.int(0..=count - 1)),
        "swap neighbours" => order.swap(place, place.saturating_sub(1)),
        "shuffle the rest" => random.shuffle(&mut order[place..]),
        "shuffle" => random.shuffle(&mut order),
        _ => {}
    }
    order
}
