use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=10_000);
    // With many letters nearly every piece has two. Few letters, or runs, make long pieces.
    match random.pick(&["few", "styled", "any"]) {
        "few" => {
            let letters = random.pick(&["ab", "abc", "xyzz"]);
            random.string(length, letters)
        }
        "styled" => random.text(length, LETTERS),
        _ => random.string(length, LETTERS),
    }
}
