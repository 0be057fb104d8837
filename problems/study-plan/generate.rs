use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<Vec<i32>>) {
    // How far each skill has to rise decides the running time.
    let gaps = [random.size(0..=150) as i32, random.size(0..=150) as i32];
    // A small input keeps to all the limits of the exam's accuracy tests.
    let is_small = gaps.iter().all(|&gap| gap <= 20);
    let (most_problems, highest) = if is_small { (6, 20) } else { (100, 150) };
    let count = random.size(1..=most_problems);
    // Most problems are about as good as studying, so the best plan mixes several.
    let (reward, cost) = if is_small {
        random.pick(&[(3, 4), (5, 6), (2, 3), (5, 10), (5, 2)])
    } else {
        random.pick(&[(3, 4), (5, 6), (2, 3), (8, 10), (30, 100), (30, 8)])
    };
    let starts_above = random.pick(&[None, None, None, None, None, Some(0), Some(1)]);
    let mut start = gaps.map(|gap| random.int(0..=highest - gap));

    // Half of them can be solved early, and the last sets the goal.
    let mut problems = random.vec(count, |r| {
        let share = r.pick(&[3, 1]);
        let [alp, cop] =
            [0, 1].map(|at| r.int((start[at] - 2).max(0)..=start[at] + gaps[at] / share));
        vec![alp, cop, r.int(0..=reward), r.int(0..=reward), r.int(1..=cost)]
    });
    problems[count - 1][0] = start[0] + gaps[0];
    problems[random.int(0..=count - 1)][1] = start[1] + gaps[1];
    random.shuffle(&mut problems);

    if let Some(at) = starts_above {
        start[at] = random.int(start[at] + gaps[at]..=highest);
    }
    (start[0], start[1], problems)
}
