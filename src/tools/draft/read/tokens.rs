//! A line of the limits as tokens.

use crate::tools::draft::model::Quantity;
use crate::tools::draft::model::sum::Sum;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A word of either language, or a name that is not known.
    Word(String),
    Quoted(String),
    Mark(char),
    /// A number. Later steps also turn names and whole expressions into this.
    Term(Sum),
}

impl Token {
    pub fn word(&self) -> &str {
        if let Self::Word(word) = self { word } else { "" }
    }

    pub fn term(&self) -> Option<&Sum> {
        if let Self::Term(sum) = self { Some(sum) } else { None }
    }

    pub fn is(&self, marks: &str) -> bool {
        matches!(self, Self::Mark(mark) if marks.contains(*mark))
    }

    /// Whether it is one of these words, which have spaces between them.
    pub fn is_among(&self, words: &str) -> bool {
        words.split_whitespace().any(|word| word.eq_ignore_ascii_case(self.word()))
    }

    pub fn quantity(&self) -> Option<Quantity> {
        self.term()?.as_quantity()
    }

    pub fn is_korean(&self) -> bool {
        !self.word().is_ascii()
    }
}

pub const RELATIONS: &str = "<≤=≠≥>";

const SPELLINGS: &[(&str, &str)] = &[
    ("<=", "≤"),
    ("≦", "≤"),
    ("⩽", "≤"),
    (">=", "≥"),
    ("≧", "≥"),
    ("==", "="),
    ("!=", "≠"),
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

/// `phrases` are names that may have spaces in them, and stay one word.
pub fn of(line: &str, phrases: &[&str]) -> Vec<Token> {
    let line = SPELLINGS.iter().fold(line.to_owned(), |line, (from, to)| line.replace(from, to));
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let (token, length) = next(rest, first, phrases);
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn next(text: &str, first: char, phrases: &[&str]) -> (Token, usize) {
    let known = phrases.iter().filter(|it| text.starts_with(**it)).map(|it| it.len()).max();
    let length = match first {
        _ if known.is_some() => known.unwrap_or_default(),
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

/// Such as `1,000`, `1e9` or `10억`. A time or a fraction is a word.
fn number(text: &str) -> (Token, usize) {
    let mut length = run(text, |it| it.is_ascii_digit());
    if matches!(text.as_bytes()[length..], [b':' | b'.', b'0'..=b'9', ..]) {
        let word =
            text[..run(text, |it| it.is_ascii_digit() || ":.".contains(it))].trim_end_matches('.');
        let whole = word.strip_suffix(".0").and_then(|it| it.parse::<i128>().ok());
        return (whole.map_or(Token::Word(word.into()), |it| Token::Term(it.into())), word.len());
    }
    while text[length..].starts_with(',') && run(&text[length + 1..], |it| it.is_ascii_digit()) == 3
    {
        length += 4;
    }
    let mut number = Sum::from(text[..length].replace(',', "").parse().unwrap_or(i128::MAX));

    if let [b'e', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        let digits = run(&text[length + 1..], |it| it.is_ascii_digit());
        let power = text[length + 1..][..digits].parse().unwrap_or(u32::MAX);
        return (Token::Term(number.times(10_i128.saturating_pow(power))), length + 1 + digits);
    }
    for (unit, factor) in [("백", 100), ("천", 1000), ("만", 10_000), ("억", 100_000_000)] {
        let Some(after) = text[length..].strip_prefix(unit) else { continue };
        // `0과 1만` is "only 0 and 1", so 만 is a number only before a bound or a counter.
        let ends = ["이하", "이상", "미만", "개", "명", "보다", "까지", "≤", "<"];
        let after = after.trim_start();
        if unit != "만" || after.is_empty() || ends.iter().any(|it| after.starts_with(it)) {
            number = number.times(factor);
            length += unit.len();
        }
    }
    (Token::Term(number), length)
}
