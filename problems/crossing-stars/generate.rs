use judge::Random;
use std::ops::RangeInclusive;

const MOST: i64 = 100_000;

type Line = [i64; 3];
type Point = (i64, i64);

/// Lines that all differ, and whose stars all lie within a frame.
struct Drawing {
    lines: Vec<Line>,
    xs: RangeInclusive<i64>,
    ys: RangeInclusive<i64>,
}

impl Drawing {
    fn allows(&self, line: Line) -> bool {
        let is_framed = |(x, y): Point| self.xs.contains(&x) && self.ys.contains(&y);
        let agrees = |&other: &Line| match cross(line, other) {
            (0, 0, 0) => false,
            (_, _, 0) => true,
            (x, y, by) => x % by != 0 || y % by != 0 || is_framed((x / by, y / by)),
        };
        is_line(line) && self.lines.iter().all(agrees)
    }

    /// Adds lines from `propose` where they fit. Lines with large random coefficients make up the
    /// rest, since they almost never cross anything at a whole point.
    fn fill(&mut self, random: &mut Random, count: usize, propose: impl Fn(&mut Random) -> Line) {
        while self.lines.len() < count {
            let proposed = (0..6).map(|_| propose(random)).find(|&line| self.allows(line));
            let any = |r: &mut Random| [(); 3].map(|()| r.int(-MOST..=MOST));
            let line = proposed.unwrap_or_else(|| random.until(any, |&line| self.allows(line)));
            self.lines.push(line);
        }
    }
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let is_far = random.chance(0.12);
    let is_scaled = random.chance(0.4);
    let count = random.size(2..=1000);
    let (width, height) = (random.size(4..=1000) as i64, random.size(4..=1000) as i64);
    let mut lines = if is_far {
        far_lines(random, count, width)
    } else {
        near_lines(random, count, (width, height), is_scaled)
    };
    random.shuffle(&mut lines);

    let is_mirrored = random.chance(0.5);
    let turned = lines.into_iter().map(|[a, b, c]| if is_mirrored { [b, a, c] } else { [a, b, c] });
    turned.map(|line| line.map(|number| number as i32).to_vec()).collect()
}

/// Lines through a few chosen points, in a frame around the origin or away from it.
fn near_lines(random: &mut Random, count: usize, frame: Point, is_scaled: bool) -> Vec<Line> {
    let (width, height) = frame;
    let reach = random.pick(&[0, 10, 10, 10_000]);
    let left = random.int(-reach..=reach) - width / 2;
    let bottom = random.int(-reach..=reach) - height / 2;
    let (xs, ys) = (left..=left + width - 1, bottom..=bottom + height - 1);
    let points = random.vec(count / 2 + 2, |r| (r.int(xs.clone()), r.int(ys.clone())));

    let through = |r: &mut Random, (x, y): Point| {
        let (to_x, to_y) =
            if r.chance(0.6) { r.pick(&points) } else { (x + r.int(-2..=2), y + r.int(-2..=2)) };
        let (a, b) = (to_y - y, x - to_x);
        let line = [a, b, -a * x - b * y];
        // The same line in large numbers overflows 32 bits.
        let largest = line.iter().fold(1, |most, number| number.abs().max(most));
        let factor = if is_scaled { r.int(1..=(MOST / largest).max(1)) } else { 1 };
        line.map(|number| number * factor)
    };
    let first_two = random.until(
        |r| [through(r, points[0]), through(r, points[0])],
        |&[first, second]| is_line(first) && is_line(second) && cross(first, second).2 != 0,
    );
    let mut drawing = Drawing { lines: first_two.to_vec(), xs, ys };
    drawing.fill(random, count, |r| {
        let point = r.pick(&points);
        let [a, b, c] = through(r, point);
        // A nudged line misses the point, by very little if it is scaled.
        [a, b, c + r.pick(&[0, 0, 0, 0, 1, -1])]
    });
    drawing.lines
}

/// A level line and parallel ones of a gentle slope, which meet up to 10¹⁰ from the origin.
fn far_lines(random: &mut Random, count: usize, width: i64) -> Vec<Line> {
    let (y, slope) = (random.int(-MOST..=MOST), random.int(-MOST..=MOST));
    let constant = random.int(width - MOST..=MOST);
    let x = -slope * y - constant;
    let lines = vec![[0, 1, -y], [1, slope, constant]];
    let mut drawing = Drawing { lines, xs: x..=x + width - 1, ys: y..=y };
    drawing.fill(random, count, |r| [1, slope, constant - r.int(1..=width - 1)]);
    drawing.lines
}

fn is_line(line: Line) -> bool {
    line[..2] != [0, 0] && line.iter().all(|number| number.abs() <= MOST)
}

/// The crossing's x and y, and what to divide them by. All three are 0 for equal lines.
fn cross([a, b, e]: Line, [c, d, f]: Line) -> (i64, i64, i64) {
    (b * f - e * d, e * c - a * f, a * d - b * c)
}
