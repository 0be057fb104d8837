use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>,) {
    let half = random.size(1..=5);
    // Eight dice are costly to solve, so small inputs have them only now and then.
    let half = if random.chance(0.02) { half.max(4) } else { half };
    // Close faces make draws common, and far ones make the average a bad guide.
    let faces: Vec<i32> = match random.pick(&["close", "any", "high", "far"]) {
        "close" => (1..=4).collect(),
        "any" => (1..=100).collect(),
        "high" => (96..=100).collect(),
        _ => vec![1, 2, 3, 50, 100],
    };

    let sorted_die = |random: &mut Random| {
        let mut die = random.vec(6, |r| r.pick(&faces));
        die.sort();
        die
    };
    let mut dice = random.until(|r| r.unique(2 * half, sorted_die), |dice| has_one_best(dice));
    for die in &mut dice {
        random.shuffle(die);
    }
    (dice,)
}

fn has_one_best(dice: &[Vec<i32>]) -> bool {
    let all = (1_usize << dice.len()) - 1;
    let half = dice.len() as u32 / 2;

    // `ways[set][total]` counts the rolls of a set of dice. A set extends the one without its lowest die.
    let mut ways = vec![Vec::new(); all + 1];
    ways[0] = vec![1_u32];
    for set in (1..all).filter(|set| set.count_ones() <= half) {
        let fewer = &ways[set & (set - 1)];
        let mut next = vec![0; fewer.len() + 100];
        for &face in &dice[set.trailing_zeros() as usize] {
            for (sum, count) in next[face as usize..].iter_mut().zip(fewer) {
                *sum += count;
            }
        }
        ways[set] = next;
    }

    let mut wins = Vec::new();
    for set in (1..all).filter(|set| set.count_ones() == half) {
        let (mut won, mut lower) = (0, 0);
        for (mine, theirs) in ways[set].iter().zip(&ways[all ^ set]) {
            won += mine * lower;
            lower += theirs;
        }
        wins.push(won);
    }
    let most = wins.iter().max();
    wins.iter().filter(|&won| Some(won) == most).count() == 1
}
