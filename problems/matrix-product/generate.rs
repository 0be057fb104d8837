use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let values = random.pick(&[-10..=20, -10..=20, -10..=20, -1..=1, -10..=-1, 18..=20]);
    // Three sizes of their own expose a loop that runs to the wrong one.
    let rows = random.size(2..=100);
    let shared = random.size(2..=100);
    let cols = random.size(2..=100);
    let arr1 = random.vec(rows, |r| r.vec(shared, |r| r.int(values.clone())));
    let arr2 = random.vec(shared, |r| r.vec(cols, |r| r.int(values.clone())));
    (arr1, arr2)
}
