//! WRONG: it repeats the score often enough, but never cuts it off.
//!
//! A song that is on for two minutes plays "AB" of "ABC". This finds "BC" in it all the same.

pub fn solution(m: String, musicinfos: Vec<String>) -> String {
    let melody = one_letter_notes(&m);
    let mut best_title = "(None)";
    let mut best_duration = 0;
    for info in &musicinfos {
        let fields: Vec<&str> = info.split(',').collect();
        let duration = minutes(fields[1]) - minutes(fields[0]);
        let score = one_letter_notes(fields[3]);
        // The mistake: only the first `duration` notes of this were played.
        let played = score.repeat(duration.div_ceil(score.len()));
        if duration > best_duration && played.contains(&melody) {
            best_title = fields[2];
            best_duration = duration;
        }
    }
    best_title.to_string()
}

/// Writes a sharp as a small letter: "CC#" becomes "Cc".
fn one_letter_notes(tune: &str) -> String {
    let mut notes = String::new();
    for symbol in tune.chars() {
        if symbol == '#' {
            let note = notes.pop().expect("a sharp follows a letter");
            notes.push(note.to_ascii_lowercase());
        } else {
            notes.push(symbol);
        }
    }
    notes
}

fn minutes(clock: &str) -> usize {
    let number = |digits: &str| digits.parse::<usize>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
