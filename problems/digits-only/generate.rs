use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let length = if random.chance(0.7) { random.pick(&[4, 6]) } else { random.int(1..=8) };
    let mut text = random.string(length, "0123456789");
    // One letter is the easiest to miss, and these few also occur in number literals.
    for _ in 0..random.pick(&[0, 0, 0, 1, 1, length]) {
        let letter = random.pick(&["[a-z]", "[A-Z]", "[eExbfL]"]);
        let at = random.int(0..=length - 1);
        text.replace_range(at..=at, &random.pattern(letter));
    }
    text
}
