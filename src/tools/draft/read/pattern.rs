//! The patterns of rules, and how they match a line.
//!
//! Spaces count neither in a pattern nor in a line, since pages disagree on Korean spacing.
//!
//! | Pattern | Matches |
//! | --- | --- |
//! | `(a\|b)`, `[a\|b]` | one of these; one of these or nothing |
//! | `a*`, `a+` | any number of them; at least one |
//! | `^`, `$` | the start of a clause; the end of a sentence |
//! | `{term}`, `{noun}` and so on | one letter or token of that [`Class`] |
//! | `{name}` | that entry of [`PARTS`] |

use super::tokens::Token;
use super::vocabulary::PARTS;
use super::wildcards::{Class, Line};

pub enum Pattern {
    Letter(char),
    Class(Class),
    ClauseStart,
    SentenceEnd,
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
            '^' => Self::ClauseStart,
            '$' => Self::SentenceEnd,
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
        Self::Class(match name {
            "term" => Class::Term,
            "thing" => Class::Thing,
            "value" => Class::Value,
            "noun" => Class::Noun,
            "prose" => Class::Prose,
            "word" => Class::Word,
            "any" => Class::Any,
            _ => {
                let part = PARTS.iter().find(|(known, _)| *known == name);
                return Self::new(part.unwrap_or_else(|| panic!("no part is named `{name}`")).1);
            }
        })
    }

    /// Adds each place where a match that starts `at` can end.
    pub fn ends(&self, line: &Line, at: usize, ends: &mut Vec<usize>) {
        let token = line.tokens.get(at);
        match self {
            Self::Letter(letter) if token.is_some_and(|it| is_letter(it, *letter)) => {
                ends.push(at + 1)
            }
            Self::Class(class) if line.is_of(at, *class) => ends.push(at + 1),
            Self::ClauseStart if line.starts_clause[at] => ends.push(at),
            Self::SentenceEnd if token.is_none_or(|it| it.is(".)")) => ends.push(at),
            Self::Choice(choices) => choices.iter().for_each(|it| it.ends(line, at, ends)),
            Self::Sequence(items) => {
                let mut starts = vec![at];
                for item in items {
                    let mut next = Vec::new();
                    starts.iter().for_each(|&start| item.ends(line, start, &mut next));
                    if next.is_empty() {
                        return;
                    }
                    next.sort_unstable();
                    next.dedup();
                    starts = next;
                }
                ends.extend(starts);
            }
            Self::Repeat(item) => {
                let mut waiting = vec![at];
                let mut is_reached = vec![false; line.tokens.len() + 1];
                while let Some(start) = waiting.pop() {
                    if !std::mem::replace(&mut is_reached[start], true) {
                        ends.push(start);
                        item.ends(line, start, &mut waiting);
                    }
                }
            }
            _ => {}
        }
    }
}

/// A digit in a pattern stands for that number.
fn is_letter(token: &Token, letter: char) -> bool {
    match letter.to_digit(10) {
        Some(digit) => token.term().and_then(|it| it.as_number()) == Some(digit.into()),
        None => *token == Token::Mark(letter),
    }
}

fn take_letter(rest: &mut &str) -> char {
    let letter = rest.chars().next().expect("a pattern's brackets are closed");
    *rest = &rest[letter.len_utf8()..];
    letter
}
