use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const LONGEST: usize = 10_000;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let style = random.pick(&["short", "mixed", "even", "with long words"]);
    let word_count = random.size(2..=100_000);
    let query_count = random.size(2..=100_000);
    // A few words need a small alphabet to share anything, and many need a large one to differ.
    let is_large = word_count > 5000;
    let alphabet = if is_large { LETTERS } else { random.pick(&["az", "ab", "amz", LETTERS]) };
    let lengths = match style {
        "short" if is_large => 5..=6,
        "short" => 1..=3,
        "mixed" => 1..=10,
        "even" => 10..=10,
        _ => 5..=5,
    };
    // Thirty of them fit within the million letters, beside short words and their queries.
    let long_count =
        if style == "with long words" { word_count.min(query_count) / 3333 } else { 0 };

    let mut words = random.vec(word_count - long_count, |r| {
        let length = r.int(lengths.clone());
        r.string(length, alphabet)
    });
    let long_words = random.vec(long_count, |r| {
        let length = r.pick(&[LONGEST, LONGEST, LONGEST - 1]);
        r.text(length, "ab")
    });
    let mut queries = random.vec(query_count - long_count, |r| {
        let mut word = r.pick(&words);
        // A near miss: another word of that length, or one that is a letter longer or shorter.
        match r.pick(&["same", "same", "same", "other", "longer", "shorter"]) {
            "other" => word = r.string(word.len(), alphabet),
            "longer" if word.len() < 10 => word += &r.string(1, alphabet),
            "shorter" if word.len() > 1 => word.truncate(word.len() - 1),
            _ => {}
        }
        hide_an_end(r, &word)
    });
    queries.extend(long_words.iter().map(|word| hide_an_end(random, word)));

    words.extend(long_words);
    words.sort_unstable();
    words.dedup();
    if words.len() < 2 {
        words.push(format!("{}a", words[0]));
    }
    random.shuffle(&mut words);
    (words, queries)
}

fn hide_an_end(random: &mut Random, word: &str) -> String {
    let hidden = if random.chance(0.3) { 1 } else { random.int(1..=word.len()) };
    let marks = "?".repeat(hidden);
    if random.chance(0.5) {
        format!("{marks}{}", &word[hidden..])
    } else {
        format!("{}{marks}", &word[..word.len() - hidden])
    }
}
