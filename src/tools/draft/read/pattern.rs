//! The patterns of rules, and how they match a line.
//!
//! Spaces count neither in a pattern nor in a line, since pages disagree on Korean spacing.
//!
//! | Pattern | Matches |
//! | --- | --- |
//! | `(a\|b)`, `[a\|b]` | one of these; one of these or nothing |
//! | `a*`, `a+` | any number of them; at least one |
//! | `{term}`, `{thing}`, `{value}` | a [`Token`] that is a term, a quantity, or a value |
//! | `{name}` | that entry of [`PARTS`] |

use std::collections::BTreeSet;

use super::tokens::Token;
use super::vocabulary::PARTS;

pub enum Pattern {
    Letter(char),
    Class(fn(&Token) -> bool),
    Sequence(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Repeat(Box<Pattern>),
}

impl Pattern {
    pub fn new(text: &str) -> Self {
        let mut rest = text;
        let pattern = Self::choice(&mut rest);
        assert!(rest.is_empty(), "a stray bracket in `{text}`");
        pattern
    }

    /// Reads up to a closing bracket, or to the end.
    fn choice(rest: &mut &str) -> Self {
        let mut choices = Vec::new();
        let mut sequence = Vec::new();
        while let Some(first) = rest.chars().next().filter(|it| !")]".contains(*it)) {
            if first == '|' || first == ' ' {
                *rest = &rest[1..];
                if first == '|' {
                    choices.push(Self::Sequence(std::mem::take(&mut sequence)));
                }
                continue;
            }

            let mut again = *rest;
            let item = Self::item(rest);
            if rest.starts_with('+') {
                sequence.push(Self::item(&mut again));
            }
            match rest.strip_prefix(['*', '+']) {
                Some(after) => {
                    *rest = after;
                    sequence.push(Self::Repeat(item.into()));
                }
                None => sequence.push(item),
            }
        }
        choices.push(Self::Sequence(sequence));
        Self::Choice(choices)
    }

    fn item(rest: &mut &str) -> Self {
        match take_letter(rest) {
            '\\' => Self::Letter(take_letter(rest)),
            opener @ ('(' | '[') => {
                let inside = Self::choice(rest);
                take_letter(rest);
                if opener == '(' {
                    inside
                } else {
                    Self::Choice(vec![inside, Self::Sequence(Vec::new())])
                }
            }
            '{' => {
                let (name, after) = rest.split_once('}').expect("a part's name ends");
                *rest = after;
                Self::part(name)
            }
            letter => Self::Letter(letter),
        }
    }

    fn part(name: &str) -> Self {
        match name {
            "term" => Self::Class(|it| it.term().is_some()),
            "thing" => Self::Class(|it| it.quantity().is_some()),
            "value" => Self::Class(|it| it.value().is_some()),
            _ => {
                let part = PARTS.iter().find(|(known, _)| *known == name);
                Self::new(part.unwrap_or_else(|| panic!("no part is named `{name}`")).1)
            }
        }
    }

    /// Each place where a match that starts `at` can end.
    pub fn ends(&self, line: &[Token], at: usize) -> BTreeSet<usize> {
        let after = |item: &Self, starts: &BTreeSet<usize>| -> BTreeSet<usize> {
            starts.iter().flat_map(|&start| item.ends(line, start)).collect()
        };
        match self {
            Self::Letter(letter) if line.get(at) == Some(&Token::Mark(*letter)) => [at + 1].into(),
            Self::Class(is_of) if line.get(at).is_some_and(is_of) => [at + 1].into(),
            Self::Choice(choices) => choices.iter().flat_map(|it| it.ends(line, at)).collect(),
            Self::Sequence(items) => {
                items.iter().fold([at].into(), |starts, it| after(it, &starts))
            }
            Self::Repeat(item) => {
                let rounds = std::iter::successors(Some([at].into()), |it| Some(after(item, it)));
                rounds.take_while(|ends| !ends.is_empty()).flatten().collect()
            }
            _ => BTreeSet::new(),
        }
    }
}

/// A line as patterns see it, with each word split into its letters.
pub fn letters(tokens: Vec<Token>) -> Vec<Token> {
    let split = |token| match token {
        Token::Word(word) => word.chars().map(|it| Token::Mark(it.to_ascii_lowercase())).collect(),
        other => vec![other],
    };
    tokens.into_iter().flat_map(split).collect()
}

fn take_letter(rest: &mut &str) -> char {
    let letter = rest.chars().next().expect("a pattern's brackets are closed");
    *rest = &rest[letter.len_utf8()..];
    letter
}
