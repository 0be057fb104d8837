//! Fixes for the slips that people make when they type or paste into a TOML file.

use super::is_bare;

pub const KEY: &str = "write `key = value`, with the key in quotes unless it is one ASCII word";
pub const VALUE: &str = "write a number, true, false, a \"string\" or an [array] on the key's line";
const LINE_ENDS: &str = "save the file with LF or CRLF line ends";

/// Names what stands at the start of `text`, even if it cannot be seen.
pub fn describe(text: &str) -> String {
    match text.chars().next() {
        None => "the end of the file".into(),
        _ if text.starts_with('\n') || text.starts_with("\r\n") => "the end of the line".into(),
        Some(letter) if letter.is_ascii_graphic() => format!("`{letter}`"),
        Some(letter) => format!("`{}` (U+{:04X})", letter.escape_debug(), letter as u32),
    }
}

/// A fix for unexpected text.
pub fn for_text(text: &str) -> Option<&'static str> {
    let mut letters = text.chars();
    Some(match (letters.next()?, letters.next()) {
        ('`', Some('`')) => "delete the ``` lines, which came along from Markdown",
        ('“' | '”' | '‘' | '’' | '`', _) => {
            "use straight quotes (\"), not curly quotes or backticks"
        }
        (',', Some('0'..='9')) => {
            "drop the thousands separator (150000 or 150_000); a decimal is 1.5, an array [1, 2]"
        }
        (',' | ';', _) => "delete it: lines need no comma or semicolon, and items need one comma",
        (':', _) => "write `key = value`, with `=` in place of `:`",
        ('/', Some('/' | '*')) => "start a comment with `#`",
        ('(', _) => "write a tuple as an array: [1, 2]",
        ('−' | '–' | '—', _) => "type a plain minus sign (-)",
        ('…', _) => "write out the items that were left out",
        ('！'..='～', _) => "this is a full-width character: type the ASCII one",
        ('\r', next) if next != Some('\n') => LINE_ENDS,
        ('\0', _) => "a file with NUL bytes is usually UTF-16, not UTF-8: save it as UTF-8",
        ('\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}', _) => {
            "delete this invisible character, or type a plain space in its place"
        }
        _ => return None,
    })
}

/// A fix for an unquoted word that is no value.
pub fn for_word(word: &str) -> &'static str {
    let digits = word.trim_start_matches(['+', '-']);
    match word.to_ascii_lowercase().as_str() {
        "true" | "false" => "write `true` or `false` in lower case",
        "nan" | "inf" | "infinity" | "-inf" | "-infinity" => "write `nan`, `inf` or `-inf`",
        "null" | "none" | "nil" => "there is no null: write the value, such as [] or \"\"",
        "vec" => "write an array as [1, 2], without `vec!`",
        "..." => "write out the items that were left out",
        _ if digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            "drop any leading zero or thousands separator (1000, not 1,000), or put it in quotes"
        }
        _ if digits.starts_with(|first: char| first.is_ascii_digit() || first == '.') => {
            "write a number as 12, 0.5 or 1e9, with no suffix or unit, or put text in quotes"
        }
        _ => "put text in double quotes",
    }
}

/// Whether `text` starts with `key =` or with one of the judge's headers.
pub fn starts_a_statement(text: &str) -> bool {
    match text.as_bytes() {
        [b'[', ..] => text.starts_with("[[case]]") || text.starts_with("[[efficiency]]"),
        bytes @ [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
            bytes.iter().find(|&&byte| !is_bare(byte) && byte != b' ') == Some(&b'=')
        }
        _ => false,
    }
}
