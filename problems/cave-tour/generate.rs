use judge::Random;

type Pairs = Vec<(usize, usize)>;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let style = random.pick(&["any", "any", "relay"]);
    let branch_size = random.pick(&[2, 2, 3, 20]);
    let has_trunk = random.pick(&[false, true]);
    let has_ring = random.pick(&[false, true]);
    let n = (random.size(2..=200_000) * random.pick(&[1, 2])).min(200_000);

    let trunk = if has_trunk { n / 2 } else { 1 };
    let (passages, mut pairs) = if style == "relay" && n - trunk >= 2 * branch_size {
        relay(random, n, trunk, branch_size, has_ring)
    } else {
        any_cave(random, n)
    };

    let mut names: Vec<i32> = (0..n as i32).collect();
    random.shuffle(&mut names[1..]);
    let mut path = Vec::new();
    for (a, b) in passages {
        path.push(if random.chance(0.5) {
            vec![names[b], names[a]]
        } else {
            vec![names[a], names[b]]
        });
    }
    random.shuffle(&mut path);
    random.shuffle(&mut pairs);
    (n as i32, path, pairs.into_iter().map(|(a, b)| vec![names[a], names[b]]).collect())
}

/// Pairs that follow one possible tour, of which some may then be turned round.
fn any_cave(random: &mut Random, n: usize) -> (Pairs, Pairs) {
    let turn_odds = random.pick(&[0.0, 2.0 / n as f64, 0.5, 0.5, 1.0]);
    let passages = random.tree(n);
    let mut children = vec![Vec::new(); n];
    for &(parent, child) in &passages {
        children[parent].push(child);
    }
    let mut visited_at = vec![0; n];
    let mut frontier = vec![0];
    for time in 0..n {
        let room = frontier.swap_remove(random.int(0..=frontier.len() - 1));
        visited_at[room] = time;
        frontier.extend(&children[room]);
    }

    // The entrance is mostly left out, since as a later room it settles the answer at once.
    let first = usize::from(n > 2 && random.chance(0.7));
    let mut rooms: Vec<usize> = (first..n).collect();
    random.shuffle(&mut rooms);
    let count = if random.chance(0.5) { rooms.len() / 2 } else { random.int(1..=rooms.len() / 2) };
    let pairs = rooms.chunks(2).take(count).map(|two| {
        let is_in_order = visited_at[two[0]] < visited_at[two[1]];
        if is_in_order != random.chance(turn_odds) {
            (two[0], two[1])
        } else {
            (two[1], two[0])
        }
    });
    (passages, pairs.collect())
}

/// Branches at the end of a corridor, each of which opens the next. In a ring, the last one has to
/// open one of them too, and then there is no tour.
fn relay(
    random: &mut Random,
    n: usize,
    trunk: usize,
    size: usize,
    has_ring: bool,
) -> (Pairs, Pairs) {
    let mut passages: Pairs = (1..trunk).map(|room| (room - 1, room)).collect();
    for room in trunk..n {
        let place = (room - trunk) % size;
        let parent = if place == 0 { trunk - 1 } else { room - random.int(1..=place) };
        passages.push((parent, room));
    }

    let doors: Vec<usize> = (trunk..=n - size).step_by(size).collect();
    let mut pairs: Pairs = doors[1..].iter().map(|&door| (door - 1, door)).collect();
    if has_ring {
        // Rooms are numbered in the order of the tour, so it gets stuck in its later half.
        let door = random.pick(&doors[(doors.len() - 1) / 2..]);
        pairs.retain(|pair| pair.1 != door);
        pairs.push((doors[doors.len() - 1] + size - 1, door));
    }
    (passages, pairs)
}
