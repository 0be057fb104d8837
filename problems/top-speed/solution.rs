//! 최고 속도: only cities, cameras and the points where roads meet matter. Make them the nodes of a
//! graph, and run Dijkstra's algorithm for the path whose lowest limit is highest.
//!
//! Time O(m² + mn + V log V) for V nodes, about 250,000 at most; memory O(V).

use std::collections::{BinaryHeap, HashMap};

const NO_LIMIT: i32 = i32::MAX;

type Point = (i32, i32);

pub fn solution(city: Vec<Vec<i32>>, road: Vec<Vec<i32>>) -> Vec<i32> {
    let cities: Vec<Point> = city.iter().map(|place| (place[0], place[1])).collect();
    let mut limits: HashMap<Point, i32> = HashMap::new();
    let mut neighbours: HashMap<Point, Vec<Point>> = HashMap::new();
    for this in &road {
        let camera = ((this[0] + this[2]) / 2, (this[1] + this[3]) / 2);
        let limit = limits.entry(camera).or_insert(NO_LIMIT);
        *limit = this[4].min(*limit);

        let mut stops = vec![camera];
        stops.extend(cities.iter().filter(|&&place| is_on(this, place)));
        stops.extend(road.iter().filter_map(|other| meeting(this, other)));
        stops.sort_unstable();
        stops.dedup();
        for pair in stops.windows(2) {
            neighbours.entry(pair[0]).or_default().push(pair[1]);
            neighbours.entry(pair[1]).or_default().push(pair[0]);
        }
    }

    // Points leave the heap fastest first, so the first way to reach a point is its best.
    let mut speeds = HashMap::from([(cities[0], NO_LIMIT)]);
    let mut heap = BinaryHeap::from([(NO_LIMIT, cities[0])]);
    while let Some((speed, point)) = heap.pop() {
        for &next in &neighbours[&point] {
            speeds.entry(next).or_insert_with(|| {
                let allowed = speed.min(limits.get(&next).copied().unwrap_or(NO_LIMIT));
                heap.push((allowed, next));
                allowed
            });
        }
    }
    cities[1..]
        .iter()
        .map(|place| if speeds[place] == NO_LIMIT { 0 } else { speeds[place] })
        .collect()
}

fn is_on(road: &[i32], (x, y): Point) -> bool {
    road[0] <= x && x <= road[2] && road[1] <= y && y <= road[3]
}

/// Where two roads cross or touch. A road meets itself at its first end, which does no harm.
fn meeting(a: &[i32], b: &[i32]) -> Option<Point> {
    let corner = (a[0].max(b[0]), a[1].max(b[1]));
    (is_on(a, corner) && is_on(b, corner)).then_some(corner)
}
