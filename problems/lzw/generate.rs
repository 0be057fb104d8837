use judge::Random;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn generate(random: &mut Random) -> String {
    let style = random.pick(&["styled", "few letters", "repeated", "any"]);
    let length = random.size(1..=1000);
    match style {
        "styled" => random.text(length, ALPHABET),
        // Repeats make long words, and messages that end in the middle of one.
        "few letters" => {
            let letters = random.pattern("[A-Z]{2,3}");
            random.string(length, &letters)
        }
        "repeated" => random.pattern("[A-Z]{1,4}").chars().cycle().take(length).collect(),
        _ => random.string(length, ALPHABET),
    }
}
