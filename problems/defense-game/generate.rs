use judge::Random;

const MOST_SOLDIERS: i64 = 1_000_000_000;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<i32>) {
    let most_rounds = random.pick(&[200_000, 1_000_000]);
    let largest = random.pick(&[3, 10, 1000, 1_000_000]);
    let is_styled = random.chance(0.4);
    let rounds = random.size(1..=most_rounds);
    let most_passes = random.pick(&[2, rounds / 4 + 1, rounds / 2 + 1, rounds + 2]);
    let k: usize = random.int(1..=most_passes.min(500_000));
    let enemy: Vec<i32> = if is_styled {
        random.numbers(rounds, 1..=largest)
    } else {
        random.vec(rounds, |r| r.int(1..=largest))
    };

    // Mostly the soldiers are just enough, or just too few, to reach some round.
    let goal = random.int((k + 1).min(rounds)..=rounds);
    let needed = soldiers_needed(&enemy[..goal], k);
    let n = match random.pick(&["tight", "tight", "tight", "fewer", "fewer", "any"]) {
        "tight" => needed + random.pick(&[0, 0, -1, 1]),
        "fewer" => random.int(0..=needed),
        _ => random.int(1..=MOST_SOLDIERS),
    };
    (n.clamp(1, MOST_SOLDIERS) as i32, k as i32, enemy)
}

fn soldiers_needed(enemy: &[i32], passes: usize) -> i64 {
    let mut sorted = enemy.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().rev().skip(passes).map(i64::from).sum()
}
