use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let split_chance = random.pick(&[0.8, 0.5, 0.95]);
    let ones = random.pick(&[0.5, 0.5, 0.1, 0.9]);
    let strays = random.pick(&[0, 0, 1, 3]);
    let is_tiled = random.chance(0.15);
    let side: usize = 1 << random.size(0..=10);

    // Paint the squares of a random quad tree, so that blocks of every size occur.
    let mut arr = vec![vec![0; side]; side];
    let mut squares = vec![(0, 0, side)];
    while let Some((top, left, size)) = squares.pop() {
        if size > 64 || (size > 1 && random.chance(split_chance)) {
            let half = size / 2;
            for row in [top, top + half] {
                squares.extend([(row, left, half), (row, left + half, half)]);
            }
        } else {
            let value = i32::from(random.chance(ones));
            for row in &mut arr[top..top + size] {
                row[left..left + size].fill(value);
            }
        }
    }
    // Four equal quarters merge only if each is of one value.
    if is_tiled && side > 1 {
        let half = side / 2;
        arr = (0..side).map(|row| arr[row % half][..half].repeat(2)).collect();
    }
    for _ in 0..strays {
        let (row, col) = (random.int(0..=side - 1), random.int(0..=side - 1));
        arr[row][col] ^= 1;
    }
    arr
}
