use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn generate(random: &mut Random) -> String {
    let style = random.pick(&["text", "runs", "runs", "halves"]);
    let alphabet = random.pick(&["ab", "abc", LETTERS]);
    let length = (random.size(1..=1000) * random.pick(&[1, 1, 4])).min(1000);
    match style {
        "text" => random.text(length, alphabet),
        "halves" => random.string((length / 2).max(1), alphabet).repeat(3)[..length].to_string(),
        _ => runs(random, length, alphabet),
    }
}

/// Repeated pieces, with counts near those that gain a digit.
fn runs(random: &mut Random, length: usize, alphabet: &str) -> String {
    let unit = random.int(1..=length.div_ceil(4));
    let mut s = String::new();
    while s.len() < length {
        // A piece of another length puts the later runs out of step with the cuts.
        let piece_length = random.pick(&[unit, unit, unit, 1, 2]);
        let count = random.pick(&[1, 1, 2, 2, 3, 9, 10, 11, 99, 100]);
        s += &random.string(piece_length, alphabet).repeat(count);
    }
    s.truncate(length);
    s
}
