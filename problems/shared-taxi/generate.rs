use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let shape = random.pick(&["sparse", "sparse", "dense", "islands", "islands", "line"]);
    let prices = random.pick(&[1..=9, 1..=100, 1..=100_000, 1..=100_000, 99_990..=100_000]);
    let n = random.size(3..=200);

    // The first `joined` spots are connected, and hold the start and both homes.
    let joined = if shape == "islands" { random.int(3..=n) } else { n };
    let mut ends: Vec<usize> = random.distinct(3, 0..=joined - 1);
    let mut roads = match shape {
        "dense" => random.graph(n, n * (n - 1) / 2),
        "line" => {
            // The ends lie far apart, for the highest totals.
            ends = vec![0, random.int(n / 2..=n - 2), n - 1];
            (1..n).map(|spot| (spot - 1, spot)).collect()
        }
        _ => {
            let count = random.int(joined - 1..=3 * joined);
            random.graph(joined, count)
        }
    };
    for spot in joined + 1..n {
        if random.chance(0.5) {
            roads.push((random.int(joined..=spot - 1), spot));
        }
    }

    let mut names: Vec<i32> = (1..=n as i32).collect();
    random.shuffle(&mut names);
    random.shuffle(&mut ends);
    random.shuffle(&mut roads);
    let fare = |(c, d): (usize, usize)| vec![names[c], names[d], random.int(prices.clone())];
    let fares = roads.into_iter().map(fare).collect();
    (n as i32, names[ends[0]], names[ends[1]], names[ends[2]], fares)
}
