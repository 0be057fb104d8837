use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32, Vec<Vec<i32>>, Vec<i32>) {
    let times = random.pick(&[1..=3, 1..=20, 1..=3000, 1..=3000, 2990..=3000]);
    let most_traps = random.pick(&[0, 2, 3, 5, 10, 10, 10]);
    let least_rooms = random.pick(&[2, 4, 6]);
    let n = random.size(least_rooms..=1000);
    let count = random.size(least_rooms - 1..=3000);

    // Until they get their names, the start is 0, the traps follow it, and the exit is the last.
    let traps = 1..=most_traps.min(n - 2);
    let exit = n - 1;
    let other_room =
        |random: &mut Random, room: usize, rooms: usize| (room + random.int(1..=rooms - 1)) % rooms;

    // A walk from the start lays the roads that it needs, so there is always a way out. It often
    // takes a road that is there already, and so comes back to traps.
    let walk_length = if n == 2 { 0 } else { random.int(count.min(40) / 2..=count.min(40) - 1) };
    let mut roads: Vec<(usize, usize)> = Vec::new();
    let mut is_sprung = vec![false; n];
    let mut room = 0;
    loop {
        let pointing =
            |(a, b): (usize, usize)| if is_sprung[a] == is_sprung[b] { (a, b) } else { (b, a) };
        if roads.len() == walk_length {
            roads.push(pointing((room, exit)));
            break;
        }
        let open: Vec<_> =
            roads.iter().map(|&road| pointing(road)).filter(|road| road.0 == room).collect();
        if !open.is_empty() && random.chance(0.6) {
            room = random.pick(&open).1;
        } else {
            let next = other_room(random, room, exit);
            roads.push(pointing((room, next)));
            room = next;
        }
        is_sprung[room] ^= traps.contains(&room);
    }

    // More roads to the exit would mostly make the way out trivial.
    let rooms = if n == 2 || random.chance(0.3) { n } else { exit };
    while roads.len() < count {
        let from = random.int(0..=rooms - 1);
        roads.push((from, other_room(random, from, rooms)));
    }

    let mut names: Vec<i32> = (1..=n as i32).collect();
    random.shuffle(&mut names);
    random.shuffle(&mut roads);
    let road = |(from, to): (usize, usize)| vec![names[from], names[to], random.int(times.clone())];
    let roads = roads.into_iter().map(road).collect();
    (n as i32, names[0], names[exit], roads, traps.map(|trap| names[trap]).collect())
}
