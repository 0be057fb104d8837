use judge::Random;

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

pub fn generate(random: &mut Random) -> String {
    let nesting = random.pick(&[0.5, 0.1, 0.8, 1.0]);
    let flaw = random.pick(&["none", "none", "swap", "swap", "change", "drop", "shuffle"]);
    let kinds = random.pick(&[2, 3, 26, 26]);
    let pairs = random.size(1..=500_000);
    let first = random.int(0..=LETTERS.len() - kinds);
    let alphabet = &LETTERS[first..first + kinds];

    // Pairs that nest like brackets always vanish.
    let mut letters = Vec::new();
    let mut open = Vec::new();
    for _ in 0..pairs {
        while !open.is_empty() && !random.chance(nesting) {
            letters.extend(open.pop());
        }
        let letter = random.pick(alphabet);
        letters.push(letter);
        open.push(letter);
    }
    letters.extend(open.iter().rev());

    // A swap or a shuffle leaves an even count of each letter.
    let at = random.int(0..=letters.len() - 2);
    match flaw {
        "swap" => letters.swap(at, at + 1),
        "change" => letters[at + 1] = random.pick(alphabet),
        "drop" => _ = letters.remove(at),
        "shuffle" => random.shuffle(&mut letters),
        _ => {}
    }
    letters.into_iter().map(char::from).collect()
}
