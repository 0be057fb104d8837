use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let layout = random.pick(&["mixed", "mixed", "walled", "rings"]);
    let kind_count = random.pick(&[3, 2, 4, 5, 8, 26]);
    let crane_share = random.pick(&[0.2, 0.0, 0.1, 0.4, 0.4, 1.0]);
    let first_is_crane = random.chance(0.5);
    // Most mistakes need cells well inside, so lift the sides above their least.
    let margin = random.pick(&[0, 2, 4]);
    let n = (random.size(2..=50) + margin).min(50);
    let m = (random.size(2..=50) + margin).min(50);
    let count = random.size(1..=100);

    let mut letters: Vec<char> = ('A'..='Z').collect();
    random.shuffle(&mut letters);
    let kinds = &letters[..kind_count];
    let mut kind_at = |row: usize, col: usize| {
        let depth = row.min(col).min(n - 1 - row).min(m - 1 - col);
        match layout {
            // A wall with few gaps keeps the crane's holes shut until a later request opens them.
            "walled" if depth == 0 && random.chance(0.9) => kinds[0],
            "walled" => random.pick(&kinds[1..]),
            "rings" if random.chance(0.85) => kinds[depth % kind_count],
            _ => random.pick(kinds),
        }
    };
    let storage = (0..n).map(|row| (0..m).map(|col| kind_at(row, col)).collect()).collect();

    // The crane mostly spares some kinds, or a long list would always empty the store.
    let lifted = if random.chance(0.8) { &kinds[kind_count.div_ceil(2)..] } else { kinds };
    let requests = (0..count).map(|index| {
        if (index == 0 && first_is_crane) || random.chance(crane_share) {
            random.pick(lifted).to_string().repeat(2)
        } else if random.chance(0.1) {
            random.pick(&letters).to_string()
        } else {
            random.pick(kinds).to_string()
        }
    });
    (storage, requests.collect())
}
