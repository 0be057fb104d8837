//! One cell of an example, as a value. It is TOML once the site's liberties are undone.

use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::problem::toml;
use crate::types::value::Value;

/// The value, or why the cell is none.
pub fn parse(cell: &str) -> Result<Value, Message> {
    let text = if is_grouped_number(cell) { cell.replace(',', "") } else { normalise(cell) };
    let source = Source::new("", text);
    match toml::value_at(&source, 0) {
        Ok((Value::Date(_), _)) => {
            Err(message!("text needs quotes", "문자열에는 따옴표가 필요합니다"))
        }
        Ok((Value::List(_), _)) if has_unclear_commas(&source.text) => Err(message!(
            "a comma in the list could be a thousands separator",
            "배열 안의 쉼표가 천 단위 구분일 수도 있습니다"
        )),
        Ok((value, end)) if source.text[end..].trim().is_empty() => Ok(value),
        Ok(_) => Err(message!("there is more after the value", "값 뒤에 다른 내용이 더 있습니다")),
        Err(error) => Err(*error.cause),
    }
}

/// Whether a cell opens neither a string nor a list.
pub fn is_bare(cell: &str) -> bool {
    !cell.starts_with(['"', '\'', '“', '‘', '['])
}

/// Whether a line could be the next part of a list.
pub fn continues_list(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit() || "[],\"'“-".contains(first))
        || line.starts_with("true")
        || line.starts_with("false")
}

/// Each character, with whether it belongs to a string.
pub fn scan(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    // The quotes that would close the string that is open.
    let mut closers = "";
    let mut is_escaped = false;
    text.char_indices().map(move |(at, letter)| {
        let was_inside = !closers.is_empty();
        if !was_inside {
            closers = closing_quotes(letter);
        } else if closers.contains(letter) && !is_escaped {
            closers = "";
        }
        is_escaped = letter == '\\' && !is_escaped;
        (at, letter, was_inside || !closers.is_empty())
    })
}

fn closing_quotes(opening: char) -> &'static str {
    match opening {
        '"' => "\"",
        '\'' => "'",
        '“' | '”' => "”“\"",
        '‘' | '’' => "’‘'",
        _ => "",
    }
}

pub fn open_brackets(text: &str) -> isize {
    let outside = scan(text).filter(|(.., is_in_string)| !is_in_string);
    outside.map(|(_, letter, _)| isize::from(letter == '[') - isize::from(letter == ']')).sum()
}

/// Splits at the spaces that stand outside strings and lists.
pub fn split_at_spaces(text: &str) -> Vec<&str> {
    split(text, |letter, _| letter.is_whitespace())
}

/// The parts that are not empty. `is_separator` also gets the text after the character.
pub fn split(text: &str, is_separator: impl Fn(char, &str) -> bool) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut open = 0;
    for (at, letter, _) in scan(text).filter(|(.., is_in_string)| !is_in_string) {
        let end = at + letter.len_utf8();
        match letter {
            '[' => open += 1,
            ']' => open -= 1,
            _ if open == 0 && is_separator(letter, &text[end..]) => {
                parts.push(text[start..at].trim());
                start = end;
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

/// Straightens quotes, and turns Java's braces and Python's `True` into TOML.
fn normalise(cell: &str) -> String {
    // A page keeps repeated spaces as no-break spaces. In the site's tests they are plain ones.
    let cell = cell.replace('\u{a0}', " ");
    let letters: Vec<_> = scan(&cell).collect();

    let mut text = String::new();
    for run in letters.chunk_by(|(.., a), (.., b)| a == b) {
        let part: String = run.iter().map(|(_, letter, _)| letter).collect();
        let (.., is_string) = run[0];
        text += &if is_string { with_straight_quotes(part) } else { with_toml_marks(&part) };
    }
    text
}

fn with_straight_quotes(string: String) -> String {
    let opened = string.strip_prefix(['“', '”', '‘', '’']);
    match opened.and_then(|rest| rest.strip_suffix(['”', '“', '"', '’', '‘', '\''])) {
        Some(inside) => format!("\"{inside}\""),
        None => string,
    }
}

fn with_toml_marks(code: &str) -> String {
    // `#` would start a comment, and hide the rest of the cell.
    let marks = [("{", "["), ("}", "]"), ("−", "-"), ("\u{200b}", ""), ("<br>", " "), ("#", "?")];
    marks.iter().fold(code.to_lowercase(), |code, (from, to)| code.replace(from, to))
}

/// Such as `150,000` or `-1,234.5`.
fn is_grouped_number(text: &str) -> bool {
    let whole = text.strip_prefix('-').unwrap_or(text).split('.').next().unwrap_or_default();
    let is_group = |(index, group): (usize, &str)| {
        let lengths = if index == 0 { 1..=3 } else { 3..=3 };
        lengths.contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    whole.contains(',') && whole.split(',').enumerate().all(is_group)
}

/// `[1,500, 2,500]` may hold two numbers or four.
fn has_unclear_commas(list: &str) -> bool {
    let outside: String = scan(list).filter(|it| !it.2).map(|it| it.1).collect();
    outside.split(['[', ']']).any(|inner| {
        let tight: Vec<&str> =
            inner.split(", ").map(str::trim).filter(|it| it.contains(',')).collect();
        inner.contains(", ") && !tight.is_empty() && tight.into_iter().all(is_grouped_number)
    })
}
