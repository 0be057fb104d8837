//! Text as a terminal sees it: what would act on it, and how wide it is.

use crate::base::text::is_control;

/// Lines stay lines and tabs stay tabs. Other control characters are escaped.
pub fn printable(text: &str) -> String {
    text.lines().map(one_line).collect::<Vec<_>>().join("\n")
}

pub fn one_line(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        if is_control(letter) && letter != '\t' {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// In terminal cells, where Hangul and its neighbours take two.
pub fn width(text: &str) -> usize {
    let cells = |letter: char| match letter as u32 {
        // Accents, and the vowels and finals of Hangul as macOS spells file names.
        0x300..=0x36f | 0x1160..=0x11ff | 0x200b..=0x200f | 0xfe00..=0xfe0f => 0,
        0x1100..=0x115f | 0x2e80..=0xa4cf | 0xac00..=0xd7a3 | 0xf900..=0xfaff => 2,
        0xff01..=0xff60 | 0x1f300..=0x1faff | 0x20000..=0x3fffd => 2,
        _ => 1,
    };
    text.chars().map(cells).sum()
}
