//! A line as patterns see it, and which of its words a wildcard may pass over.

use super::tokens::Token;
use super::vocabulary::{BINDING, CLAUSE_ENDINGS, PROMISING, VERB_ENDINGS};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// A number or a formula.
    Term,
    /// A part of the input.
    Thing,
    /// A number, a quoted string, a word in capitals, `true` or `false`.
    Value,
    /// Anything but the end of a clause, or a word that promises something.
    Any,
    /// As `Any`, but no symbol, and no word that may bind the input.
    Word,
    /// As `Word`, but no term and no comma.
    Prose,
    /// As `Prose`, but no verb.
    Noun,
}

pub struct Line {
    /// Words are split into letters, each a `Token::Mark`.
    pub tokens: Vec<Token>,
    /// The narrowest wildcard that takes each token.
    wildcards: Vec<Option<Class>>,
    pub starts_clause: Vec<bool>,
}

impl Line {
    pub fn new(words: &[Token]) -> Self {
        let mut line =
            Self { tokens: Vec::new(), wildcards: Vec::new(), starts_clause: vec![true] };
        for token in words {
            let word = token.word();
            if word.is_empty() || is_value(token) {
                line.tokens.push(token.clone());
            } else {
                line.tokens.extend(word.chars().map(|it| Token::Mark(it.to_ascii_lowercase())));
            }

            let ends_with = |endings: &str| endings.split(' ').any(|it| word.ends_with(it));
            let ends_clause = token.is(".") || ends_with(CLAUSE_ENDINGS) && !ends_with("보다 마다");
            let last = match token {
                _ if ends_clause => None,
                // "that is a ..." and "only" single out some inputs.
                _ if ends_with("인 만") && word != "놓인" => Some(Class::Any),
                _ if ends_with("는 은 된 한 진 할 을 를") => Some(Class::Word),
                Token::Word(_) => Some(Class::Noun),
                Token::Mark(mark) if !",+-/_".contains(*mark) => Some(Class::Any),
                _ => Some(Class::Word),
            };
            // An ending belongs to its last letter, so a wildcard may take the stem before it.
            let stem = if ends_with(VERB_ENDINGS) { Class::Word } else { Class::Noun };
            line.wildcards.resize(line.tokens.len() - 1, Some(stem));
            line.wildcards.push(last);
            line.starts_clause.resize(line.tokens.len(), false);
            line.starts_clause.push(ends_clause || token.is(",("));
        }

        line.restrict(BINDING, Some(Class::Any));
        line.restrict(PROMISING, None);
        line
    }

    fn restrict(&mut self, words: &str, wildcard: Option<Class>) {
        for word in words.split_whitespace() {
            let letters: Vec<Token> = word.chars().map(Token::Mark).collect();
            for at in 0..self.tokens.len() {
                if self.tokens[at..].starts_with(&letters) && self.wildcards[at].is_some() {
                    self.wildcards[at] = wildcard;
                }
            }
        }
    }

    pub fn is_of(&self, at: usize, class: Class) -> bool {
        let Some(token) = self.tokens.get(at) else { return false };
        match class {
            Class::Term => token.term().is_some(),
            Class::Thing => token.quantity().is_some(),
            Class::Value => is_value(token),
            Class::Noun => self.wildcards[at] == Some(Class::Noun),
            Class::Prose => self.is_of(at, Class::Word) && token.term().is_none() && !token.is(","),
            Class::Word => matches!(self.wildcards[at], Some(Class::Noun | Class::Word)),
            Class::Any => self.wildcards[at].is_some(),
        }
    }
}

fn is_value(token: &Token) -> bool {
    match token {
        Token::Word(word) => {
            word.is_ascii() && !word.contains(char::is_lowercase) || token.is_among("true false")
        }
        Token::Term(sum) => sum.as_number().is_some(),
        Token::Quoted(_) => true,
        Token::Mark(_) => false,
    }
}
