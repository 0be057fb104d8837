use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>, Vec<i32>) {
    let is_tailored = random.chance(0.5);
    let spot_count = random.size(1..=15);
    // Eight friends have 40,320 orders, so most inputs have fewer.
    let most_friends = random.pick(&[4, 4, 5, 5, 6, 8]);
    let friend_count = random.size(1..=most_friends);

    let (n, mut weak, dist) = if is_tailored {
        tailored(random, spot_count, friend_count)
    } else {
        let n = random.int(spot_count as i32..=200);
        let share = (n / friend_count as i32).clamp(1, 100);
        let longest = random.pick(&[share, share, (share + 1) / 2, 100]);
        (
            n,
            random.distinct(spot_count, 0..=n - 1),
            random.vec(friend_count, |r| r.int(1..=longest)),
        )
    };
    let turn = random.int(0..=n - 1);
    for spot in &mut weak {
        *spot = (*spot + turn) % n;
    }
    weak.sort_unstable();
    (n, weak, dist)
}

/// Each friend has a stretch that fits exactly, so that few orders work.
fn tailored(
    random: &mut Random,
    spot_count: usize,
    friend_count: usize,
) -> (i32, Vec<i32>, Vec<i32>) {
    let room = (200 / friend_count as i32).min(100);
    let longest = random.pick(&[room / 2, room / 2, room - 1, 8]);
    let mut dist: Vec<i32> = random.distinct(friend_count, 1..=longest);
    random.shuffle(&mut dist);

    let (mut n, mut weak) = (0, Vec::new());
    for &length in &dist {
        weak.push(n);
        if length > 1 && random.chance(0.2) {
            weak.push(n + random.int(1..=length - 1));
        }
        weak.push(n + length);
        n += if random.chance(0.5) { room } else { random.int(length + 1..=room) };
    }
    weak.truncate(spot_count);
    if dist[0] > 1 && random.chance(0.2) {
        dist[0] -= 1;
    }
    random.shuffle(&mut dist);
    (n, weak, dist)
}
