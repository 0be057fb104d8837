use judge::Random;

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.size(1..=100);
    random.vec(count, word)
}

/// A word that can be said, or one that is a single flaw away from that.
fn word(random: &mut Random) -> String {
    let most = random.pick(&[2, 4, 14]);
    let mut sound = random.int(0..=3);
    let mut word = String::new();
    for _ in 0..random.int(1..=most) {
        sound = (sound + random.int(1..=3)) % 4;
        if word.len() + SOUNDS[sound].len() > 30 {
            break;
        }
        word += SOUNDS[sound];
    }

    let at = random.int(0..=word.len() - 1);
    match random.pick(&["none", "none", "none", "repeat", "nested", "extra", "missing"]) {
        "repeat" => word = word.replacen(SOUNDS[sound], &SOUNDS[sound].repeat(2), 1),
        "nested" => word.insert_str(at, random.pick(&SOUNDS)),
        "extra" => word.insert_str(at, &random.pattern("([aeomwy]|[a-z])")),
        "missing" => word.replace_range(at..=at, ""),
        _ => {}
    }
    word.truncate(30);
    word
}
