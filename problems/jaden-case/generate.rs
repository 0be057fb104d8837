use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=200);
    let space_chance = random.pick(&[0.2, 0.5, 0.05]);
    let letters = random.pick(&["[a-zA-Z]", "[a-zA-Z]", "[a-z]", "[A-Z]", "[azAZ]"]);
    // One place is kept for a letter, so that there is always a word.
    let sure_letter = random.int(0..=length - 1);

    let mut s = String::new();
    while s.len() < length {
        let opens_word = s.is_empty() || s.ends_with(' ');
        if s.len() != sure_letter && random.chance(space_chance) {
            s.push(' ');
            continue;
        }
        if opens_word && s.len() + 2 <= length && random.chance(0.25) {
            s += &random.pattern("[0-9]");
        }
        s += &random.pattern(letters);
    }
    s
}
