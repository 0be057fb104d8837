//! 방금그곡: give every note one character, so that a minute is a character and C cannot match half
//! of C#. Then write out what each song really played, and search that text for the melody.
//!
//! Time O(k · L) for k songs, where L ≤ 1,439 bounds the notes and the minutes; memory O(L).

pub fn solution(m: String, musicinfos: Vec<String>) -> String {
    let melody = one_letter_notes(&m);
    let mut best_title = "(None)";
    let mut best_duration = 0;
    for info in &musicinfos {
        let fields: Vec<&str> = info.split(',').collect();
        let duration = minutes(fields[1]) - minutes(fields[0]);
        let played: String = one_letter_notes(fields[3]).chars().cycle().take(duration).collect();
        // Only a longer one replaces the best, so a tie goes to the earlier entry.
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
