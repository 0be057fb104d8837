//! A line of the limits as tokens.

use crate::tools::draft::model::fact::{Quantity, Term};

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A word of either language, or a name that is not known.
    Word(String),
    Quoted(String),
    Mark(char),
    /// A number. Later steps also turn names and whole expressions into this.
    Term(Term),
}

impl Token {
    pub fn word(&self) -> &str {
        if let Self::Word(word) = self { word } else { "" }
    }

    pub fn term(&self) -> Option<Term> {
        if let Self::Term(term) = self { Some(*term) } else { None }
    }

    pub fn is(&self, marks: &str) -> bool {
        matches!(self, Self::Mark(mark) if marks.contains(*mark))
    }

    pub fn number(&self) -> Option<i128> {
        self.term()?.as_number()
    }

    pub fn quantity(&self) -> Option<Quantity> {
        self.term().filter(|it| it.offset == 0)?.quantity
    }

    /// The text of a number or of a quoted string.
    pub fn value(&self) -> Option<String> {
        if let Self::Quoted(text) = self {
            Some(text.clone())
        } else {
            Some(self.number()?.to_string())
        }
    }
}

pub const RELATIONS: &str = "<≤=≥>";

const SPELLINGS: &[(&str, &str)] = &[
    ("<=", "≤"),
    ("≦", "≤"),
    ("⩽", "≤"),
    (">=", "≥"),
    ("≧", "≥"),
    ("==", "="),
    ("＜", "<"),
    ("＞", ">"),
    ("−", "-"),
    ("–", "-"),
    ("×", " x "),
    ("`", ""),
    ("**", ""),
    ("“", "\""),
    ("”", "\""),
    ("‘", "'"),
    ("’", "'"),
    (".length()", ".length"),
    (".size()", ".length"),
];

pub fn of(line: &str) -> Vec<Token> {
    let line = SPELLINGS.iter().fold(line.to_owned(), |line, (from, to)| line.replace(from, to));
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let (token, length) = next(rest, first);
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn next(text: &str, first: char) -> (Token, usize) {
    let length = match first {
        '"' | '\'' => match text[1..].find(first) {
            Some(length) => return (Token::Quoted(text[1..=length].into()), length + 2),
            None => 0,
        },
        '0'..='9' => return number(text),
        _ if first.is_ascii() => run(text, |it| it.is_ascii_alphanumeric() || it == '_'),
        _ => run(text, |it| it.is_alphabetic() && !it.is_ascii()),
    };
    match length {
        0 => (Token::Mark(first), first.len_utf8()),
        _ => (Token::Word(text[..length].into()), length),
    }
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

/// Such as `1,000` or `10억`. A time or a fraction is a word.
fn number(text: &str) -> (Token, usize) {
    let mut length = run(text, |it| it.is_ascii_digit());
    if matches!(text.as_bytes()[length..], [b':' | b'.', b'0'..=b'9', ..]) {
        let length = run(text, |it| it.is_ascii_digit() || ":.".contains(it));
        return (Token::Word(text[..length].into()), length);
    }
    while text[length..].starts_with(',') && run(&text[length + 1..], |it| it.is_ascii_digit()) == 3
    {
        length += 4;
    }
    let mut number = text[..length].replace(',', "").parse().unwrap_or(i128::MAX);
    for (unit, factor) in [("백", 100), ("천", 1000), ("만", 10_000), ("억", 100_000_000)] {
        let Some(after) = text[length..].strip_prefix(unit) else { continue };
        // `0과 1만` is "only 0 and 1", so 만 is a number only before a bound or a counter.
        let ends = ["이하", "이상", "미만", "개", "명", "보다", "까지", "≤", "<"];
        let after = after.trim_start();
        if unit != "만" || after.is_empty() || ends.iter().any(|it| after.starts_with(it)) {
            number = number.saturating_mul(factor);
            length += unit.len();
        }
    }
    (Token::Term(number.into()), length)
}
