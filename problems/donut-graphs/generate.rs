use judge::Random;

const MOST: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Shape {
    Bar,
    Donut,
    Eight,
}

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>,) {
    let edge_count = random.size(2..=MOST);
    // Many tiny graphs, or a few long ones.
    let longest = random.pick(&[3, 1, 12, MOST]);
    let unused_numbers = random.pick(&[0, 1, 30]);
    let is_shuffled = random.chance(0.5);
    let shapes = random.few(&[Shape::Bar, Shape::Donut, Shape::Eight]);

    // The added vertex is 0 until the numbers are given out.
    let mut edges = Vec::new();
    let mut vertex_count = 1;
    while edges.len() < edge_count {
        // The first graph leaves an edge for a second.
        let room = edge_count - edges.len() - usize::from(edges.is_empty());
        // Bars alone would need one vertex more than there are numbers.
        let needs_donut = edges.is_empty() && edge_count == MOST;
        let shape = if needs_donut { Shape::Donut } else { random.pick(&shapes) };
        let size = random.int(1..=longest.min(room));

        // Each graph is a path from `first` to `last`, which more edges may close.
        let first = vertex_count;
        let last = match shape {
            Shape::Eight if room >= 5 => {
                let size = size.min((room - 3) / 2);
                let (centre, last) = (first + size, first + 2 * size);
                edges.extend([(centre, first), (last, centre)]);
                last
            }
            Shape::Donut if room >= 2 => {
                let last = first + size.min(room - 1) - 1;
                edges.push((last, first));
                last
            }
            _ => first + size - 1,
        };
        edges.extend((first..last).map(|vertex| (vertex, vertex + 1)));
        edges.push((0, random.int(first..=last)));
        vertex_count = last + 1;
    }

    let highest = (vertex_count + unused_numbers).min(MOST);
    let mut numbers: Vec<i32> = (1..=highest as i32).collect();
    if is_shuffled || edge_count < 1000 {
        random.shuffle(&mut numbers);
        random.shuffle(&mut edges);
    }
    (edges.iter().map(|&(from, to)| vec![numbers[from], numbers[to]]).collect(),)
}
