//! WRONG: it deletes each sound from the word, and sees whether anything is left.
//!
//! A deletion can make a sound that was never there: "myea" loses "ye", and then "ma".

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

pub fn solution(babbling: Vec<String>) -> i32 {
    babbling.iter().filter(|word| can_say(word)).count() as i32
}

fn can_say(word: &str) -> bool {
    let mut rest = word.to_string();
    for sound in SOUNDS {
        if word.contains(&sound.repeat(2)) {
            return false;
        }
        // The mistake: nothing keeps the two sides apart.
        rest = rest.replace(sound, "");
    }
    rest.is_empty()
}
