use std::collections::HashSet;
use std::ops::RangeInclusive;

use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>, i32) {
    // Up to 50 villages. There is at least one road, so at least two.
    let n = random.size(2..=50);

    // Up to 2,000 roads, which connect all villages and take from 1 to 10,000 each
    let road_len = random.size(n - 1..=2000);
    let times = draw_spread(random, 1..=10_000);
    let mut road = Vec::new();
    for (a, b) in draw_edges(random, n, road_len) {
        let (a, b) = random.pick(&[(a, b), (b, a)]);
        road.push(vec![a as i32 + 1, b as i32 + 1, random.int(times.clone())]);
    }

    // Two villages may have several roads, but no road is listed twice.
    let mut seen = HashSet::new();
    road.retain(|row| seen.insert((row[0].min(row[1]), row[0].max(row[1]), row[2])));

    // K from 1 to 500,000. Near the time of a few roads, only some villages are in reach.
    let most = random.pick(&[times.end() / 10 + 1, *times.end(), 3 * times.end(), 500_000]);
    (n as i32, road, random.int(1..=most))
}

/// The whole range, or a narrow part at one end, where ties are common.
fn draw_spread(random: &mut Random, range: RangeInclusive<i32>) -> RangeInclusive<i32> {
    let (least, most) = range.into_inner();
    let reach = random.pick(&[i32::MAX, i32::MAX, 100, 10, 10, 2, 0]);
    let centre = random.pick(&[least, least, least, most]);
    least.max(centre.saturating_sub(reach))..=most.min(centre.saturating_add(reach))
}

/// A connected graph on `0..nodes`: a tree from parents to children, then more edges.
fn draw_edges(random: &mut Random, nodes: usize, count: usize) -> Vec<(usize, usize)> {
    let shape = random.pick(&["any", "any", "chain", "star", "balanced"]);
    let mut edges = Vec::new();
    for child in 1..nodes {
        let parent = match shape {
            "chain" => child - 1,
            "balanced" => (child - 1) / 2,
            "star" => 0,
            _ => random.int(0..=child - 1),
        };
        edges.push((parent, child));
    }

    while edges.len() < count {
        let later = random.int(1..=nodes - 1);
        edges.push((random.int(0..=later - 1), later));
    }

    // Node 0 stays the root. The others get new numbers, so that their order means nothing.
    let mut numbers: Vec<usize> = (0..nodes).collect();
    random.shuffle(&mut numbers[1..]);
    random.shuffle(&mut edges);
    edges.into_iter().map(|(a, b)| (numbers[a], numbers[b])).collect()
}
