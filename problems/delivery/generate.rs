use std::collections::HashSet;

use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>, i32) {
    // There is at least one road, so at least two villages.
    let n = random.size(2..=50);
    let count = random.size(n - 1..=2000);
    let times = random.narrow(1..=10_000);
    // On a tree the ways are long, and pass any small stand-in for infinity.
    let pairs = random.pick(&[count, n - 1, n + 1]).min(count);

    // Two villages may have several roads, but no road is listed twice.
    let edges = random.graph(n, pairs);
    let mut seen = HashSet::new();
    let mut road = Vec::new();
    for index in 0..count {
        let (a, b) = edges.get(index).copied().unwrap_or_else(|| random.pick(&edges));
        let time = random.int(times.clone());
        if seen.insert((a, b, time)) {
            let (a, b) = random.pick(&[(a, b), (b, a)]);
            road.push(vec![a as i32 + 1, b as i32 + 1, time]);
        }
    }
    random.shuffle(&mut road);

    // Near the time of a few roads, only some villages are in reach.
    let most = times.end() * random.pick(&[1, 2, 4, 50]);
    (n as i32, road, random.int(1..=most))
}
