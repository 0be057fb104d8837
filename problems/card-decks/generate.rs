use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>, Vec<String>) {
    let (first, second) = (random.size(1..=10), random.size(1..=10));
    // Short words of two letters contain one another, which misleads a search in joined text.
    let shape = random.pick(&["[a-z]{1,2}", "[ab]{1,4}", "[a-z]{1,10}"]);
    let words = random.unique(first + second, |r| r.pattern(shape));
    let (cards1, cards2) = words.split_at(first);

    // Begin with a goal that can be made and uses every card.
    let mut turns = [vec![0; first], vec![1; second]].concat();
    random.shuffle(&mut turns);
    let mut decks = [cards1.iter(), cards2.iter()];
    let mut goal: Vec<String> =
        turns.iter().filter_map(|&deck| decks[deck].next().cloned()).collect();
    if random.chance(0.5) {
        goal.truncate(random.int(2..=goal.len()));
    }

    let (i, j) = (random.int(0..=goal.len() - 1), random.int(0..=goal.len() - 1));
    match random.pick(&["keep", "swap", "skip", "replace", "shuffle"]) {
        "swap" => goal.swap(i, j),
        "skip" if goal.len() > 2 => drop(goal.remove(i)),
        "replace" => goal[i] = random.pick(&words),
        "shuffle" => random.shuffle(&mut goal),
        _ => {}
    }
    (cards1.to_vec(), cards2.to_vec(), goal)
}
