use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>, Vec<i32>) {
    let least = random.pick(&[1, 3, 9]);
    let n = random.size(least..=16);
    let arr1 = map(random, n);
    let arr2 = if random.chance(0.1) { arr1.clone() } else { map(random, n) };
    (n as i32, arr1, arr2)
}

fn map(random: &mut Random, n: usize) -> Vec<i32> {
    let full_row = (1 << n) - 1;
    match random.pick(&["any", "sparse", "narrow"]) {
        "any" => random.vec(n, |r| r.int(0..=full_row)),
        "sparse" => random.vec(n, |r| 1 << r.int(0..=n - 1)),
        // Small numbers leave many blanks on the left.
        _ => random.vec(n, |r| r.int(0..=full_row) >> r.int(0..=n)),
    }
}
