use judge::Random;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let (key_count, target_count) = (random.size(1..=100), random.size(1..=100));
    let alphabet = random.pick(&["ABZ", "ABCDYZ", LETTERS]);
    let keymap = random.vec(key_count, |r| {
        let length = r.size(1..=100);
        r.string(length, alphabet)
    });

    // Most targets can be typed. The others may have letters that no key has.
    let on_keys: String =
        alphabet.chars().filter(|&c| keymap.iter().any(|key| key.contains(c))).collect();
    let with_stranger = format!("{on_keys}Q");
    let targets = random.vec(target_count, |r| {
        let length = r.size(1..=100);
        let letters = r.pick(&[on_keys.as_str(), &on_keys, alphabet, &with_stranger]);
        r.string(length, letters)
    });
    (keymap, targets)
}
