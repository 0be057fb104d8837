use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let streak = random.pick(&[0.0, 0.5, 0.8]);
    let runners = random.size(5..=50_000);
    let calls = random.size(2..=1_000_000);
    // Of two letters, one name is often the start of another. But there are few such names.
    let is_alike = runners < 100 && random.chance(0.3);
    let shape = if is_alike { "[ab]{3,10}" } else { "[a-z]{3,10}" };
    let players = random.unique(runners, |r| r.pattern(shape));

    // The race is played, so that the leader is never called.
    let mut order = players.clone();
    let mut place = 0;
    let callings = random.vec(calls, |r| {
        if place == 0 || !r.chance(streak) {
            place = r.int(1..=runners - 1);
        }
        order.swap(place - 1, place);
        place -= 1;
        order[place].clone()
    });
    (players, callings)
}
