//! Just enough of four languages' lexers to tell code from comments and strings.

use crate::types::tokens::{self, Kind, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Python,
    JavaScript,
    Java,
    Cpp,
}

/// All but the comments. Broken source gives some tokens, never a panic.
pub fn code(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let lexer = |rest: &str, previous: &str| next(rest, previous, syntax);
    let all = tokens::scan(source, syntax == Syntax::Cpp, &lexer);
    all.into_iter().filter(|token| token.kind != Kind::Comment).collect()
}

/// The text of the token at `at`, or nothing past the end.
pub fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// Whether these tokens stand anywhere in a row.
pub fn has(tokens: &[Token], wanted: &[&str]) -> bool {
    tokens.windows(wanted.len()).any(|row| row.iter().map(|it| &it.text).eq(wanted))
}

/// What the bracket at `open` encloses.
pub fn enclosed<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> &'t [Token<'a>] {
    let rest = &tokens[open + 1..];
    let length = rest.iter().position(|token| token.depth <= tokens[open].depth);
    &rest[..length.unwrap_or(rest.len())]
}

/// An escaped line end counts as a comment.
fn next(text: &str, previous: &str, syntax: Syntax) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let is_python = syntax == Syntax::Python;
    Some(if text.starts_with("\\\n") || text.starts_with("\\\r\n") {
        (Kind::Comment, through(text, 0, "\n"))
    } else if text.starts_with(if is_python { "#" } else { "//" }) {
        (Kind::Comment, text.find('\n').unwrap_or(text.len()))
    } else if !is_python && text.starts_with("/*") {
        (Kind::Comment, through(text, 2, "*/"))
    } else if let Some(length) = literal(text, previous, syntax) {
        (Kind::Literal, length)
    } else if is_in_word(first) {
        // C++ may write 1'000'000.
        let has_separators = syntax == Syntax::Cpp && first.is_ascii_digit();
        let end = text.find(|letter| !(is_in_word(letter) || has_separators && letter == '\''));
        (Kind::Word, end.unwrap_or(text.len()))
    } else {
        (Kind::Mark, first.len_utf8())
    })
}

/// The length of the string, character or regular expression at the start of `text`.
fn literal(text: &str, previous: &str, syntax: Syntax) -> Option<usize> {
    let quotes: &[&str] = match syntax {
        Syntax::Python => &["\"\"\"", "'''", "\"", "'"],
        Syntax::JavaScript => &["`", "\"", "'"],
        Syntax::Java => &["\"\"\"", "\"", "'"],
        Syntax::Cpp => &["\"", "'"],
    };
    if let Some(quote) = quotes.iter().find(|quote| text.starts_with(**quote)) {
        return Some(quoted(text, quote));
    }
    if syntax == Syntax::JavaScript && text.starts_with('/') && expects_operand(previous) {
        return Some(regular_expression(text));
    }
    let (fence, _) = text.strip_prefix("R\"").filter(|_| syntax == Syntax::Cpp)?.split_once('(')?;
    Some(through(text, 2, &format!("){fence}\"")))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The length of `text` up to the end of the first `close` at or after `from`.
fn through(text: &str, from: usize, close: &str) -> usize {
    text[from..].find(close).map_or(text.len(), |at| from + at + close.len())
}

/// A plain quote that is never closed ends with its line, so that it cannot swallow the file.
fn quoted(text: &str, quote: &str) -> usize {
    let is_one_line = matches!(quote, "\"" | "'");
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        if text[at..].starts_with(quote) {
            return at + quote.len();
        }
        match letter {
            '\\' => _ = letters.next(),
            '\n' if is_one_line => return at,
            _ => {}
        }
    }
    text.len()
}

/// Where JavaScript expects an operand, `/` opens a regular expression and does not divide.
fn expects_operand(previous: &str) -> bool {
    previous == "return" || "(,=:[!&|?{;>".contains(previous)
}

fn regular_expression(text: &str) -> usize {
    let mut is_in_class = false;
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '[' | ']' => is_in_class = letter == '[',
            '/' if !is_in_class => return at + 1,
            '\n' => return at,
            _ => {}
        }
    }
    text.len()
}
