use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>, Vec<i32>, Vec<i32>) {
    let n = random.size(2..=50_000);
    if n > 3 && random.chance(0.1) {
        return (n as i32, through_a_hub(random, n as i32), vec![1], vec![n as i32]);
    }

    let count = random.size(n - 1..=200_000);
    // Few times make summits tie. Few gates and summits make long courses, and many a slow search.
    let times = random.pick(&[1..=3, 1..=10, 1..=10_000_000, 9_999_998..=10_000_000]);
    let [gates, summits] = [0; 2].map(|_| random.pick(&[1, 2, 3, n / 4]).clamp(1, n / 2));

    let edges = random.graph(n, count).into_iter();
    let paths = edges
        .map(|(a, b)| vec![a.min(b) as i32 + 1, a.max(b) as i32 + 1, random.int(times.clone())])
        .collect();

    let mut points: Vec<i32> = (1..=n as i32).collect();
    random.shuffle(&mut points);
    (n as i32, paths, points[..gates].to_vec(), points[n - summits..].to_vec())
}

/// Each point that the search reaches finds a better way to the hub, so the hub enters the heap
/// once for each of its paths.
fn through_a_hub(random: &mut Random, n: i32) -> Vec<Vec<i32>> {
    let hub = n - 1;
    let mut paths = vec![vec![hub, n, random.int(1..=2 * n)]];
    for point in 2..hub {
        paths.push(vec![1, point, point]);
        paths.push(vec![point, hub, 2 * n - point]);
    }
    random.shuffle(&mut paths);
    paths
}
