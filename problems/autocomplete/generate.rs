use std::collections::HashSet;

use judge::Random;

const MOST_LETTERS: usize = 1_000_000;
const ALPHABETS: [&str; 4] = ["az", "abcz", "aeinst", "abcdefghijklmnopqrstuvwxyz"];

pub fn generate(random: &mut Random) -> Vec<String> {
    let most_words = random.pick(&[100_000, 100_000, 20, 2]);
    let alphabet = random.pick(&ALPHABETS);
    let related_share = random.pick(&[0.0, 0.5, 0.9]);
    let has_short_words = random.chance(0.7);
    let count = random.size(2..=most_words);
    let longest = random.size(2..=MOST_LETTERS / count);
    let shortest = if has_short_words { 1 } else { longest - longest / 8 };

    let mut words: Vec<String> = Vec::new();
    let mut seen = HashSet::new();
    let mut draws = 0;
    while draws < count || words.len() < 2 {
        draws += 1;
        let length = random.int(shortest..=longest);
        let mut word = String::new();
        if !words.is_empty() && random.chance(related_share) {
            // It begins like an earlier word: it is a part of it, goes on from it, or branches off.
            let relative = &words[random.int(0..=words.len() - 1)];
            let most = relative.len().min(length);
            let anywhere = random.int(1..=most);
            word += &relative[..random.pick(&[most, most - 1, anywhere])];
        }
        word += &random.string(length - word.len(), alphabet);
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
    random.shuffle(&mut words);
    words
}
