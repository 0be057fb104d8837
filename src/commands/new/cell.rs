//! One cell of an example, as a value. It is TOML once the site's liberties are undone.

use crate::base::source::Source;
use crate::problem::toml;
use crate::types::value::Value;

/// The value, or why the cell is none.
pub fn parse(cell: &str) -> Result<Value, String> {
    let text = if is_grouped_number(cell) { cell.replace(',', "") } else { normalise(cell) };
    let source = Source::new("", text);
    match toml::value_at(&source, 0) {
        Ok((Value::Date(_), _)) => Err("text needs quotes".into()),
        Ok((Value::List(_), _)) if has_unclear_commas(&source.text) => {
            Err("a comma in the list could be a thousands separator".into())
        }
        Ok((value, end)) if source.text[end..].trim().is_empty() => Ok(value),
        Ok(_) => Err("there is more after the value".into()),
        Err(error) => Err(error.cause.replace("invalid TOML: ", "")),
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
    let (mut closers, mut is_escaped) = ("", false);
    text.char_indices().map(move |(at, letter)| {
        let was_inside = !closers.is_empty();
        closers = match letter {
            _ if was_inside => {
                if closers.contains(letter) && !is_escaped {
                    ""
                } else {
                    closers
                }
            }
            '"' => "\"",
            '\'' => "'",
            '“' | '”' => "”“\"",
            '‘' | '’' => "’‘'",
            _ => "",
        };
        is_escaped = letter == '\\' && !is_escaped;
        (at, letter, was_inside || !closers.is_empty())
    })
}

pub fn open_brackets(text: &str) -> isize {
    let outside = scan(text).filter(|(.., is_in_string)| !is_in_string);
    outside.map(|(_, letter, _)| isize::from(letter == '[') - isize::from(letter == ']')).sum()
}

/// Straightens quotes, and turns Java's braces and Python's `True` into TOML.
fn normalise(cell: &str) -> String {
    // A page keeps repeated spaces as no-break spaces. In the site's tests they are plain ones.
    let cell = cell.replace('\u{a0}', " ");
    let letters: Vec<_> = scan(&cell).collect();
    let mut text = String::new();
    for run in letters.chunk_by(|a, b| a.2 == b.2) {
        let part: String = run.iter().map(|(_, letter, _)| letter).collect();
        let between = |quotes: [char; 2]| {
            part.strip_prefix(quotes)?.strip_suffix(['”', '“', '"', '’', '‘', '\''])
        };
        text += &match between(['“', '”']).or_else(|| between(['‘', '’'])) {
            Some(inside) => format!("\"{inside}\""),
            None if run[0].2 => part,
            // `#` would start a comment, and hide the rest of the cell.
            None => {
                [("{", "["), ("}", "]"), ("−", "-"), ("\u{200b}", ""), ("<br>", " "), ("#", "?")]
                    .iter()
                    .fold(part.to_lowercase(), |part, (from, to)| part.replace(from, to))
            }
        };
    }
    text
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
