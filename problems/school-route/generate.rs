use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<Vec<i32>>) {
    // The two sides are drawn apart, so that swapped coordinates show.
    let m = random.size(1..=100) as i32;
    let n = random.size(if m == 1 { 2 } else { 1 }..=100) as i32;
    let count = random.pick(&[1, 0, 2, 3, 5, 10]);
    // Near the house a few puddles block every route. `int` also favours the grid's edges.
    let reach = random.pick(&[100, 100, 100, 4]);

    let mut puddles = random.vec(count, |r| vec![r.int(1..=m.min(reach)), r.int(1..=n.min(reach))]);
    puddles.retain(|puddle| *puddle != [1, 1] && *puddle != [m, n]);
    puddles.sort();
    puddles.dedup();
    random.shuffle(&mut puddles);
    (m, n, puddles)
}
