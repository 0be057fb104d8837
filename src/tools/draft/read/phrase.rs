//! The words that one rule matched, and how a line is divided among the rules.

use std::ops::Range;

use super::rules::{Meaning, Rule};
use super::tokens::Token;
use super::wildcards::Line;
use crate::tools::draft::model::Quantity;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::sum::Sum;

/// More than any line's matches cost together.
const COST_OF_A_LEFTOVER: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub tokens: &'a [Token],
    /// All that its clause is about.
    pub subjects: &'a [Quantity],
    pub evidence: &'a Evidence<'a>,
}

/// Each stretch of the line with the rule that reads it, or with none if it is left over.
///
/// Of all the ways to divide the line, this one leaves the least over, and then lets the least pass
/// as binding nothing. So the order of the rules only settles ties.
pub fn divide<'a>(line: &Line, rules: &'a [Rule]) -> Vec<(Range<usize>, Option<&'a Rule>)> {
    let length = line.tokens.len();
    // From each token on: the cost of the rest, and the end and the rule of the first stretch.
    let mut best = vec![(0, length, None); length + 1];
    for at in (0..length).rev() {
        best[at] = (best[at + 1].0 + COST_OF_A_LEFTOVER, at + 1, None);
        for rule in rules {
            let mut ends = Vec::new();
            rule.pattern.ends(line, at, &mut ends);
            for end in ends.into_iter().filter(|&end| end > at) {
                let passed = if matches!(rule.meaning, Meaning::Filler | Meaning::Nothing) {
                    end - at
                } else {
                    0
                };
                let cost = best[end].0 + 1 + passed;
                if cost < best[at].0 {
                    best[at] = (cost, end, Some(rule));
                }
            }
        }
    }

    let mut stretches = Vec::new();
    let mut at = 0;
    while at < length {
        let (_, end, rule) = best[at];
        stretches.push((at..end, rule));
        at = end;
    }
    stretches
}

/// The letters among the tokens, with a space for each other token.
pub fn text(tokens: &[Token]) -> String {
    tokens.iter().map(|token| if let Token::Mark(letter) = token { *letter } else { ' ' }).collect()
}

impl Phrase<'_> {
    /// Whether it has one of these words, which have spaces between them.
    pub fn says(&self, words: &str) -> bool {
        let text = text(self.tokens);
        words.split(' ').any(|word| text.contains(word))
    }

    pub fn terms(&self) -> Vec<Sum> {
        self.tokens.iter().filter_map(Token::term).cloned().collect()
    }

    pub fn things(&self) -> Vec<Quantity> {
        self.tokens.iter().filter_map(Token::quantity).collect()
    }
}
