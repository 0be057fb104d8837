use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=100);
    let letters = random.pick(&["abcdefghijklmnopqrstuvwxyz", "abcdefghijklmABCDEFGHIJKLM", "abc"]);
    random.string(length, letters)
}
