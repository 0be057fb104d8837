//! Users' text, joined, quoted and cut short for showing.

use std::fmt::{self, Display, Write};

/// Items with commas between them.
pub struct Joined<'a, T>(pub &'a [T]);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_joined(f, self.0)
    }
}

pub fn write_joined(
    f: &mut fmt::Formatter,
    items: impl IntoIterator<Item: Display>,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        f.write_str(if index == 0 { "" } else { ", " })?;
        item.fmt(f)?;
    }
    Ok(())
}

/// A string literal that TOML, JSON and JavaScript all read alike, and that a terminal only shows.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char('"')?;
        for letter in self.0.chars() {
            match letter {
                '"' | '\\' | '\n' | '\r' | '\t' => write!(f, "{}", letter.escape_default())?,
                _ if is_control(letter) => write!(f, "\\u{:04x}", letter as u32)?,
                _ => f.write_char(letter)?,
            }
        }
        f.write_char('"')
    }
}

/// Whether a character acts on the text around it: controls, line separators, direction marks.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The first `most` characters, and whether there were more. The rest is never formatted.
pub fn head(value: impl Display, most: usize) -> (String, bool) {
    struct Bounded(String, usize);
    impl Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for letter in text.chars() {
                self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                self.0.push(letter);
            }
            Ok(())
        }
    }
    let mut bounded = Bounded(String::new(), most);
    let was_cut = write!(bounded, "{value}").is_err();
    (bounded.0, was_cut)
}

/// Enough of a value to recognise it in a message.
pub fn brief(value: impl Display) -> String {
    let (text, was_cut) = head(value, 60);
    if was_cut { text + "..." } else { text }
}

/// With Hangul in whole syllables, as it is typed. macOS stores names in separate letters.
pub fn composed(text: &str) -> String {
    let mut codes: Vec<u32> = Vec::new();
    for code in text.chars().map(u32::from) {
        match (codes.last_mut(), code) {
            (Some(initial @ 0x1100..=0x1112), 0x1161..=0x1175) => {
                *initial = 0xac00 + ((*initial - 0x1100) * 21 + code - 0x1161) * 28;
            }
            (Some(syllable @ 0xac00..=0xd7a3), 0x11a8..=0x11c2)
                if (*syllable - 0xac00) % 28 == 0 =>
            {
                *syllable += code - 0x11a7;
            }
            _ => codes.push(code),
        }
    }
    codes.into_iter().filter_map(char::from_u32).collect()
}

/// A word as it is typed in a shell.
pub fn for_shell(word: &str) -> String {
    if word.chars().all(|it| it.is_alphanumeric() || "-_.".contains(it)) {
        word.into()
    } else if !word.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}
