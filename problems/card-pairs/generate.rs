use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, i32, i32) {
    // Full boards are rare, because trying every order of six pairs is a fair but slow way.
    let pairs = random.pick(&[1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6]);
    let mut pictures = [1, 2, 3, 4, 5, 6];
    // Any pairs may be gone already, not only those with the highest numbers.
    if random.chance(0.3) {
        random.shuffle(&mut pictures);
    }

    let mut cells = pictures[..pairs].repeat(2);
    cells.resize(16, 0);
    random.shuffle(&mut cells);
    let board = cells.chunks(4).map(<[i32]>::to_vec).collect();
    (board, random.pick(&[0, 1, 2, 3]), random.pick(&[0, 1, 2, 3]))
}
