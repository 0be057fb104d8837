use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const SYMBOLS: &str = "-_.~!@#$%^&*()=+[{]}:?,<>/";

pub fn generate(random: &mut Random) -> String {
    // Starting at 14 brings many ids to the cut, even among small inputs.
    let least = random.pick(&[1, 1, 14]);
    // Each character comes from one of these, so a repeated entry is likelier.
    let kinds: &[&str] = random.pick(&[
        &[LETTERS, SYMBOLS][..],
        &[LETTERS, SYMBOLS, "."],
        &[LETTERS, LETTERS, LETTERS, "."],
        &[LETTERS, ".", ".", "."],
        &["azAZ09", "-_", "."],
        &[SYMBOLS, "."],
    ]);
    let length = random.size(least..=1000);
    let characters = random.vec(length, |r| {
        let kind = r.pick(kinds);
        r.string(1, kind)
    });
    characters.concat()
}
