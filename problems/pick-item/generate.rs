use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, i32, i32, i32, i32) {
    let count = random.pick(&[1, 2, 3, 3, 4, 4, 4, 4]);
    // Nearly consecutive coordinates make the gaps and bars of width 1 that a search jumps across.
    let xs = random.distinct(2 * count, 1..=50);
    let ys = random.distinct(2 * count, 1..=50);
    let rectangles = random.until(|r| paired(r, xs.clone(), ys.clone()), |it| is_one_piece(it));

    let outline = outline(&rectangles);
    let from = random.pick(&Vec::from_iter(0..outline.len()));
    let steps = random.pick(&Vec::from_iter(1..outline.len()));
    let (start, item) = (outline[from], outline[(from + steps) % outline.len()]);
    (rectangles.iter().map(|it| it.to_vec()).collect(), start.0, start.1, item.0, item.1)
}

fn paired(random: &mut Random, mut xs: Vec<i32>, mut ys: Vec<i32>) -> Vec<[i32; 4]> {
    random.shuffle(&mut xs);
    random.shuffle(&mut ys);
    let corners =
        |(x, y): (&[i32], &[i32])| [x[0].min(x[1]), y[0].min(y[1]), x[0].max(x[1]), y[0].max(y[1])];
    xs.chunks(2).zip(ys.chunks(2)).map(corners).collect()
}

/// Whether overlaps join them all, and none lies wholly inside another.
fn is_one_piece(all: &[[i32; 4]]) -> bool {
    let overlap =
        |a: &[i32; 4], b: &[i32; 4]| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    let holds =
        |a: &[i32; 4], b: &[i32; 4]| a[0] < b[0] && a[1] < b[1] && b[2] < a[2] && b[3] < a[3];

    let mut joined = vec![all[0]];
    for _ in all {
        joined = all.iter().copied().filter(|a| joined.iter().any(|b| overlap(a, b))).collect();
    }
    joined.len() == all.len() && !all.iter().any(|a| all.iter().any(|b| holds(a, b)))
}

/// The points of the outer outline, walked with the land on the left.
fn outline(all: &[[i32; 4]]) -> Vec<(i32, i32)> {
    // Asks about the unit square that lies diagonally from a point.
    let is_land = |(x, y): (i32, i32), dx: i32, dy: i32| {
        let (x, y) = (x + dx.min(0), y + dy.min(0));
        all.iter().any(|it| it[0] <= x && x < it[2] && it[1] <= y && y < it[3])
    };
    let start = all.iter().map(|it| (it[0], it[1])).min().unwrap_or_default();

    let mut points = Vec::new();
    let (mut at, mut dx, mut dy) = (start, 1, 0);
    while at != start || points.is_empty() {
        points.push(at);
        at = (at.0 + dx, at.1 + dy);
        if is_land(at, dx + dy, dy - dx) {
            (dx, dy) = (dy, -dx);
        } else if !is_land(at, dx - dy, dy + dx) {
            (dx, dy) = (-dy, dx);
        }
    }
    points
}
