//! The words that one rule matched.

use super::tokens::Token;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::fact::{Quantity, Term};

pub struct Phrase<'a> {
    pub tokens: &'a [Token],
    /// All that its clause is about.
    pub subjects: &'a [Quantity],
    pub evidence: Evidence<'a>,
}

impl Phrase<'_> {
    /// Whether it has one of these words, which have spaces between them.
    pub fn says(&self, words: &str) -> bool {
        let letter = |token: &Token| if let Token::Mark(letter) = token { *letter } else { ' ' };
        let text: String = self.tokens.iter().map(letter).collect();
        words.split(' ').any(|word| text.contains(word))
    }

    pub fn terms(&self) -> Vec<Term> {
        self.tokens.iter().filter_map(Token::term).collect()
    }

    pub fn things(&self) -> Vec<Quantity> {
        self.tokens.iter().filter_map(Token::quantity).collect()
    }
}
