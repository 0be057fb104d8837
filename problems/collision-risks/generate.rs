use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let point_count = random.size(2..=100);
    let (robots, stops) = (random.size(2..=100), random.size(2..=100));
    // Robots meet often on a small floor, which lies in the first or the last corner.
    let side = if point_count > 50 { 100 } else { random.pick(&[2, 3, 5, 12, 25, 100]) };
    let first = random.pick(&[1, 101 - side]);
    let point_count = point_count.min((side * side) as usize);
    let points = random.unique(point_count, |r| r.vec(2, |r| first + r.int(0..=side - 1)));

    let count = points.len() as i32;
    let routes = random.vec(robots, |random| {
        let mut point = random.int(0..=count - 1);
        random.vec(stops, |random| {
            // A step of less than a whole round never gives the same point twice in a row.
            point = (point + random.int(1..=count - 1)) % count;
            point + 1
        })
    });
    (points, routes)
}
