//! A line of the limits as tokens.

use crate::tools::draft::model::fact::{Quantity, Term};

const SPELLINGS: [(&str, &str); 7] =
    [("<=", "≤"), ("≦", "≤"), (">=", "≥"), ("==", "="), ("−", "-"), ("×", "*"), ("`", "")];

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A mark, or one letter of a word, in lower case.
    Letter(char),
    Quoted(String),
    /// A number, a part of the input, or their sum.
    Term(Term),
}

impl Token {
    pub fn letter(&self) -> Option<char> {
        if let Self::Letter(letter) = self { Some(*letter) } else { None }
    }

    pub fn term(&self) -> Option<Term> {
        if let Self::Term(term) = self { Some(*term) } else { None }
    }

    pub fn number(&self) -> Option<i128> {
        self.term().filter(|it| it.quantity.is_none()).map(|it| it.offset)
    }

    pub fn quantity(&self) -> Option<Quantity> {
        self.term().filter(|it| it.offset == 0)?.quantity
    }

    /// The text of a quoted string or of a number.
    pub fn value(&self) -> Option<String> {
        let Self::Quoted(text) = self else { return Some(self.number()?.to_string()) };
        Some(text.clone())
    }
}

/// `lookup` knows the page's names.
pub fn of(line: &str, lookup: impl Fn(&str) -> Option<Quantity>) -> Vec<Token> {
    let line = line.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    let line = SPELLINGS.iter().fold(line, |line, (from, to)| line.replace(from, to));
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();

    while let Some(first) = rest.chars().next() {
        let mut length =
            run(rest, |it| it.is_ascii_alphanumeric() || it == '_').max(first.len_utf8());
        if first.is_ascii_digit() {
            length = length_of_number(rest);
            let number = rest[..length].replace(',', "").parse().unwrap_or(i128::MAX);
            tokens.push(Token::Term(number.into()));
        } else if "\"'".contains(first)
            && let Some((text, _)) = rest[1..].split_once(first)
        {
            length = text.len() + 2;
            tokens.push(Token::Quoted(text.into()));
        } else if let Some(named) = lookup(&rest[..length]) {
            tokens.push(Token::Term(named.into()));
        } else {
            tokens.extend(rest[..length].to_ascii_lowercase().chars().map(Token::Letter));
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// With its thousands separators.
fn length_of_number(text: &str) -> usize {
    let digits = |text: &str| run(text, |it| it.is_ascii_digit());
    let mut length = digits(text);
    while text[length..].strip_prefix(',').is_some_and(|group| digits(group) == 3) {
        length += 4;
    }
    length
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}
