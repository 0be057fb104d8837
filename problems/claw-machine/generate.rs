use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, Vec<i32>) {
    // With few kinds, dolls burst often, and one burst uncovers the next pair.
    let kind_count = random.pick(&[2, 3, 1, 2, 4, 100]);
    let piles = random.pick(&["any", "full", "low"]);
    let side = random.size(5..=30);
    let move_count = (random.size(1..=1000) * random.pick(&[1, 3, 6])).min(1000);
    let kinds: Vec<i32> = random.distinct(kind_count, 1..=100);

    let mut board = vec![vec![0; side]; side];
    for column in 0..side {
        let height = match piles {
            "any" => random.int(0..=side),
            "full" => side,
            _ => random.int(0..=2),
        };
        for row in &mut board[side - height..] {
            row[column] = random.pick(&kinds);
        }
    }

    // Moves that keep to a few columns empty them.
    let all: Vec<i32> = (1..=side as i32).collect();
    let columns = if random.chance(0.3) { random.few(&all) } else { all };
    (board, random.vec(move_count, |r| r.pick(&columns)))
}
