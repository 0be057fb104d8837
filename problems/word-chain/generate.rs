use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn generate(random: &mut Random) -> (i32, Vec<String>) {
    let alphabet = random.pick(&["ab", "abcz", LETTERS, LETTERS]);
    let longest_middle = random.pick(&[1, 3, 3, 6, 6, 48]);
    let n = random.size(2..=10);
    let count = random.size(n..=100);

    // Word number i runs from `links[i]` to `links[i + 1]`.
    let mut links = random.vec(count + 1, |r| r.string(1, alphabet));
    // A repeat that also links up, so that nothing else gives it away.
    let repeat = random.chance(0.5).then(|| {
        let later: usize = random.int(1..=count - 1);
        (random.int(0..=later - 1), later)
    });
    if let Some((earlier, later)) = repeat {
        links[later] = links[earlier].clone();
        links[later + 1] = links[earlier + 1].clone();
    }

    let mut words = Vec::new();
    for ends in links.windows(2) {
        let length = random.int(0..=longest_middle);
        words.push(format!("{}{}{}", ends[0], random.string(length, alphabet), ends[1]));
    }
    if let Some((earlier, later)) = repeat {
        words[later] = words[earlier].clone();
    }
    for _ in 0..random.pick(&[0, 0, 1, 2]) {
        let broken: usize = random.int(1..=count - 1);
        words[broken].replace_range(..1, &random.string(1, LETTERS));
    }
    (n as i32, words)
}
