//! WRONG: it steps from word to word, and stops as soon as it arrives at the last one.
//!
//! "UUUUU" itself is never compared, so this is right for 3,904 of the 3,905 words.

pub fn solution(word: String) -> i32 {
    let mut current = String::from("A");
    let mut position = 1;

    // The mistake: the loop should run until `current` is `word`.
    while current != "UUUUU" {
        if current == word {
            return position;
        }
        advance(&mut current);
        position += 1;
    }
    0
}

fn advance(word: &mut String) {
    if word.len() < 5 {
        word.push('A');
        return;
    }

    word.truncate(word.trim_end_matches('U').len());
    let next = match word.pop() {
        Some('A') => 'E',
        Some('E') => 'I',
        Some('I') => 'O',
        _ => 'U',
    };
    word.push(next);
}
