use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let length = random.size(4..=20);
    // `text` often repeats itself, so that the hidden digits come again among the last four.
    if random.chance(0.5) {
        random.string(length, "0123456789")
    } else {
        random.text(length, "0123456789")
    }
}
