use judge::Random;

const EDGE: i64 = 1_000_000_000;

type Point = (i64, i64);
type Road = (Point, Point);

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (road_count, city_count) = (random.size(1..=1000), random.size(2..=100));
    // The very largest input is a lattice, which has the most crossings.
    let mut roads = if road_count == 1000 { lattice(random) } else { grown(random, road_count) };
    random.shuffle(&mut roads);

    let cameras: Vec<Point> = roads.iter().map(|&road| along(road, length(road) / 2)).collect();
    // The first and the last of all the ends are never in the middle of a road.
    let ends = roads.iter().flat_map(|&(from, to)| [from, to]);
    let extremes = [ends.clone().min(), ends.clone().max()];
    let drawn = random.vec(city_count, |random| point_on(random, &roads));
    let mut cities = Vec::new();
    for place in drawn.into_iter().chain(extremes.into_iter().flatten()) {
        if cities.len() < city_count && !cameras.contains(&place) && !cities.contains(&place) {
            cities.push(place);
        }
    }

    // Scaling and shifting keep every meeting, and every camera in its middle.
    let reach = ends.map(|(x, y)| x.abs().max(y.abs())).max().unwrap_or(1);
    let scale = random.pick(&[1, EDGE / reach]);
    let shift = random.pick(&[0, 1, -1]) * (EDGE - reach * scale);
    let placed = |(x, y): Point| vec![(x * scale + shift) as i32, (y * scale - shift) as i32];
    let range = random.pick(&[1..=9, 1..=100, 1..=1_000_000, 999_998..=1_000_000]);
    let described =
        |&(from, to): &Road| [placed(from), placed(to), vec![random.int(range.clone())]].concat();
    let roads = roads.iter().map(described).collect();
    (cities.into_iter().map(placed).collect(), roads)
}

/// Each new road starts at, ends at or passes through a point of an earlier one.
fn grown(random: &mut Random, count: usize) -> Vec<Road> {
    let longest_half = random.pick(&[1, 2, 4, 10]) * (1 + count as i64 / 100);
    let is_one_line = count < 100 && random.chance(0.1);
    // A network that mostly goes on from its newest end has few ways round a camera.
    let goes_on = random.chance(0.4);
    let mut roads = vec![((-2, 0), (2 * random.int(0..=longest_half), 0))];
    for _ in 0..30 * count {
        if roads.len() == count {
            break;
        }
        let base = if goes_on { &roads[roads.len().saturating_sub(2)..] } else { &roads[..] };
        let (x, y) = if goes_on && random.chance(0.7) {
            base[base.len() - 1].1
        } else {
            point_on(random, base)
        };
        let half = random.int(1..=longest_half);
        let before = offset(random, 2 * half);
        let after = 2 * half - before;
        let road = if is_one_line || random.chance(0.5) {
            ((x - before, y), (x + after, y))
        } else {
            ((x, y - before), (x, y + after))
        };
        if !roads.iter().any(|&other| overlap(road, other)) {
            roads.push(road);
        }
    }
    roads
}

/// 500 roads each way that all cross. Many run on so far that their cameras lie outside.
fn lattice(random: &mut Random) -> Vec<Road> {
    let mut roads = Vec::new();
    for line in 0..500 {
        roads.push(((0, line), (2 * random.int(250..=1000), line)));
        roads.push(((line, 0), (line, 2 * random.int(250..=1000))));
    }
    roads
}

fn point_on(random: &mut Random, roads: &[Road]) -> Point {
    let road = random.pick(roads);
    along(road, offset(random, length(road)))
}

/// A distance along a road: often that of an end, or of the camera.
fn offset(random: &mut Random, length: i64) -> i64 {
    let any = random.int(0..=length);
    random.pick(&[0, length, length / 2, any, any])
}

fn length((from, to): Road) -> i64 {
    to.0 - from.0 + to.1 - from.1
}

fn along((from, to): Road, distance: i64) -> Point {
    ((from.0 + distance).min(to.0), (from.1 + distance).min(to.1))
}

/// Whether two roads share more than one point.
fn overlap((a, b): Road, (c, d): Road) -> bool {
    let (width, height) = (b.0.min(d.0) - a.0.max(c.0), b.1.min(d.1) - a.1.max(c.1));
    width >= 0 && height >= 0 && width + height > 0
}
