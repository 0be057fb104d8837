use judge::Random;

const WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

pub fn generate(random: &mut Random) -> String {
    let word_odds = random.pick(&[0.5, 0.5, 0.2, 1.0]);
    // A small pool repeats words. 3, 7 and 8 have the longest.
    let pool = random.pick(&["0123456789", "0123456789", "0123456789", "01", "378", "1289"]);
    let length = random.size(1..=10);

    // Ten digits stay within 2,000,000,000 by starting with 1.
    let first = if length == 10 { 1 } else { random.int(1..=9) };
    let digits = format!("{first}{}", random.string(length - 1, pool));
    let mut text = String::new();
    for digit in digits.bytes() {
        if random.chance(word_odds) {
            text += WORDS[usize::from(digit - b'0')];
        } else {
            text.push(char::from(digit));
        }
    }
    text
}
