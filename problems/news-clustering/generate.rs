use judge::Random;

const LETTERS: [&str; 5] = ["ab", "aAbB", "azAZ", "etaoinETAOIN", "abcdefghijklmnopqrstuvwxyz"];
/// The third has the signs that border on the letters in ASCII.
const OTHERS: [&str; 4] = [" ", "0123456789", "@[\\]^_`{", " !\"#$%&'()*+,-./:;<=>?|}~"];

pub fn generate(random: &mut Random) -> (String, String) {
    let letters = random.pick(&LETTERS);
    let others = random.pick(&OTHERS);
    let share_of_others = random.pick(&[0.0, 0.1, 0.2, 0.2, 0.5]);
    let is_a_copy = random.chance(0.5);
    let character = |r: &mut Random| {
        let alphabet = if r.chance(share_of_others) { others } else { letters };
        char::from(r.pick(alphabet.as_bytes()))
    };

    let least = random.pick(&[2, 6]);
    let (length1, length2) = (random.size(least..=1000), random.size(least..=1000));
    let first = random.vec(length1, character);
    let mut second = random.vec(length2, character);
    if is_a_copy {
        // Most of the first text comes again, some of it in capitals.
        for (copy, original) in second.iter_mut().zip(first.iter().cycle()) {
            *copy = random.pick(&[*original, *original, original.to_ascii_uppercase(), *copy]);
        }
    }

    let (first, second) = (String::from_iter(first), String::from_iter(second));
    if random.chance(0.5) {
        return (second, first);
    }
    (first, second)
}
