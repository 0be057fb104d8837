use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=1000);
    let alphabet = random.pick(&[LETTERS, LETTERS, "aAbBzZ"]);
    random.text(length, alphabet)
}
