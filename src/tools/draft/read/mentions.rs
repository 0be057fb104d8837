//! Turns the words for a part of the input, such as `words의 원소의 길이`, into its quantity.

use super::tokens::{self, Token};
use super::{arithmetic, pattern};
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::fact::{Place, Quantity};
use crate::types::signature::fold;

/// Where the words after a name lead, if the types have such a part.
type Step = fn(Evidence, Place) -> Option<Quantity>;

/// The first that matches is taken.
const STEPS: [(&str, Step); 6] = [
    ("[들] [의] (길이|크기) | . length | {of} 원소의 개수", |_, at| {
        Some(Quantity::Length(at))
    }),
    ("{of} 숫자의 개수", |it, at| it.is_integer(at.items()).then_some(Quantity::Length(at))),
    ("{of} (숫자|모든 수)", |it, at| it.is_list(at).then_some(Quantity::Value(it.leaves(at)))),
    (r"\[ (i|j) \] | {of} 원소", |it, at| {
        Some(Quantity::Value(if it.is_list(at) { at.items() } else { at }))
    }),
    // `grid[0].length` speaks for every row, but `v[0]` is one item.
    (r"\[ {value} \]", |it, at| it.is_list(at.items()).then_some(Quantity::Value(at.items()))),
    ("{of} 값", |it, at| Some(Quantity::Value(it.leaves(at)))),
];

/// The page's names: its parameters, and what it calls their lengths.
pub struct Glossary<'a> {
    pub evidence: Evidence<'a>,
    pub aliases: Vec<(String, Quantity)>,
}

impl Glossary<'_> {
    /// Learns the `n` of `n == nums.length`.
    pub fn learn(&mut self, line: &str) {
        for window in self.read(line).windows(3) {
            if let [Token::Letter(name), Token::Letter('='), term]
            | [term, Token::Letter('='), Token::Letter(name)] = window
                && name.is_ascii_alphabetic()
                && let Some(length @ Quantity::Length(_)) = term.quantity()
            {
                self.aliases.push((name.to_string(), length));
            }
        }
    }

    /// A line with each mention and each stretch of arithmetic as one token.
    pub fn read(&self, line: &str) -> Vec<Token> {
        let mut tokens = tokens::of(line, |name| self.lookup(name));
        let mut at = 0;
        while at < tokens.len() {
            match self.step(&tokens[at..]) {
                Some((part, length)) => {
                    tokens[at] = Token::Term(part.into());
                    tokens.drain(at + 1..=at + length);
                }
                None => at += 1,
            }
        }
        arithmetic::fold(&tokens)
    }

    fn lookup(&self, name: &str) -> Option<Quantity> {
        match self.evidence.signature.names().iter().position(|known| fold(known) == fold(name)) {
            Some(at) => Some(Quantity::Value(Place::of(at))),
            None => self.aliases.iter().find(|(known, _)| *known == fold(name)).map(|it| it.1),
        }
    }

    /// For tokens that start with a name: the part that the next words name, and their length.
    fn step(&self, tokens: &[Token]) -> Option<(Quantity, usize)> {
        let Quantity::Value(place) = tokens[0].quantity()? else { return None };
        let mut matches =
            STEPS.iter().map(|(words, step)| (step, pattern::longest(words, &tokens[1..])));
        let (step, length) = matches.find(|&(_, length)| length > 0)?;
        Some((step(self.evidence, place)?, length))
    }
}
