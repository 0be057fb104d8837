use judge::Random;

const CODES: usize = 26 * 26 * 26;

pub fn generate(random: &mut Random) -> Vec<Vec<String>> {
    let airports = random.size(3..=10_000);
    // The choices lie in a short walk among a few hubs, with repeated flights and dead ends. The
    // limits would allow more, but the site accepts backtracking, so a written challenge has those.
    let hubs = if airports > 100 { 3 } else { random.pick(&[3, 3, 4, 5]).min(airports) };
    let flights = if airports > 100 { hubs + 1 } else { random.pick(&[5, 6, 7, 8, 9, hubs - 1]) };
    let mut walk =
        random.until(|r| wander(r, hubs, flights), |it| (0..hubs).all(|hub| it.contains(&hub)));

    // Every other airport is a stop on the way.
    for stop in hubs..airports {
        walk.insert(random.int(1..=walk.len()), stop);
    }

    // Close codes differ only in their last letter.
    let mut codes: Vec<String> =
        random.distinct(airports, 0..=CODES - 1).into_iter().map(code).collect();
    random.shuffle(&mut codes);
    match codes.iter().position(|code| code == "ICN") {
        Some(at) => codes.swap(0, at),
        None => codes[0] = "ICN".into(),
    }

    let mut tickets: Vec<_> =
        walk.windows(2).map(|it| vec![codes[it[0]].clone(), codes[it[1]].clone()]).collect();
    random.shuffle(&mut tickets);
    tickets
}

fn wander(random: &mut Random, hubs: usize, flights: usize) -> Vec<usize> {
    let mut walk = vec![0];
    for flight in 0..flights {
        walk.push((walk[flight] + random.int(1..=hubs - 1)) % hubs);
    }
    walk
}

fn code(number: usize) -> String {
    [number / 676, number / 26 % 26, number % 26]
        .map(|it| char::from(b'A' + it as u8))
        .iter()
        .collect()
}
