//! WRONG: it picks the longest song with `max_by_key`, which returns the last of equal ones.
//!
//! A tie must go to the first.

pub fn solution(m: String, musicinfos: Vec<String>) -> String {
    let melody = one_letter_notes(&m);
    let mut matches = Vec::new();
    for info in &musicinfos {
        let fields: Vec<&str> = info.split(',').collect();
        let duration = minutes(fields[1]) - minutes(fields[0]);
        let played: String = one_letter_notes(fields[3]).chars().cycle().take(duration).collect();
        if played.contains(&melody) {
            matches.push((duration, fields[2]));
        }
    }
    // The mistake: the list should be searched from its end, with `.rev()`.
    let longest = matches.into_iter().max_by_key(|&(duration, _)| duration);
    longest.map_or("(None)", |(_, title)| title).to_string()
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
