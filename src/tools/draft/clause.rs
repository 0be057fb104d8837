//! One clause of a line, as the rules work through it.

use std::ops::Range;

use super::evidence::Evidence;
use super::lexer::Token;
use super::mentions::{JOINERS, TOPICS};
use super::model::{Fact, Place, Quantity};
use super::nouns::Noun;
use super::sum::Sum;

pub struct Clause<'a> {
    pub evidence: &'a Evidence<'a>,
    pub tokens: Vec<Token>,
    /// What it is about: its own topic, else that of the clause before it in the line.
    pub subjects: Vec<Quantity>,
    /// The parameter that the lines above were about.
    pub context: Option<Place>,
    pub facts: Vec<Fact>,
    /// Bounds on something that it names only in words.
    pub nouns: Vec<Noun>,
    /// A rule matched, but could not make sense of all of it.
    pub is_doubtful: bool,
    /// Whether words that no rule knows may stay, as in `같은 전화번호가 중복되지 않습니다`.
    pub allows_nouns: bool,
}

impl<'a> Clause<'a> {
    pub fn new(
        evidence: &'a Evidence,
        tokens: Vec<Token>,
        inherited: &[Quantity],
        context: Option<Place>,
    ) -> Self {
        let mut clause = Self {
            evidence,
            tokens,
            subjects: inherited.into(),
            context,
            facts: Vec::new(),
            nouns: Vec::new(),
            is_doubtful: false,
            allows_nouns: false,
        };
        if let Some(end) = clause.topic() {
            clause.subjects = clause.listed_at(end);
        }
        clause
    }

    /// The position of the first quantity that the clause is about.
    pub fn topic(&self) -> Option<usize> {
        (0..self.tokens.len()).find(|&at| self.is_topic(at))
    }

    pub fn is_topic(&self, at: usize) -> bool {
        let is_marked = self.tokens.get(at + 1).is_some_and(|next| {
            next.is_among(TOPICS)
                || next.is(":")
                || next.is_among("is are consist consists contain contains has only will")
        });
        is_marked && self.quantity_at(at).is_some()
    }

    pub fn quantity_at(&self, at: usize) -> Option<Quantity> {
        self.tokens.get(at)?.term()?.as_quantity()
    }

    /// The quantities of `a, b와 c`, whose last is at `end`.
    pub fn listed_at(&self, end: usize) -> Vec<Quantity> {
        let mut listed = Vec::from_iter(self.quantity_at(end));
        let mut at = end;
        while at >= 2
            && (self.tokens[at - 1].is(",=") || self.tokens[at - 1].is_among(JOINERS))
            && let Some(earlier) = self.quantity_at(at - 2)
        {
            listed.insert(0, earlier);
            at -= 2;
        }
        listed.dedup();
        listed
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        (0..self.tokens.len()).filter_map(|at| self.quantity_at(at)).collect()
    }

    pub fn has(&self, stems: &str) -> bool {
        self.tokens.iter().any(|token| token.has_stem(stems))
    }

    /// Whether its words, run together, hold one of these phrases.
    pub fn says(&self, phrases: &str) -> bool {
        says(&self.tokens, phrases)
    }

    /// Marks the words with these stems as understood.
    pub fn take(&mut self, stems: &str) {
        self.take_if(|token| token.has_stem(stems));
    }

    pub fn take_if(&mut self, is_understood: impl Fn(&Token) -> bool) {
        for token in self.tokens.iter_mut().filter(|token| is_understood(token)) {
            *token = Token::Used;
        }
    }

    pub fn take_range(&mut self, range: Range<usize>) {
        self.tokens[range].fill(Token::Used);
    }

    /// Keeps a fact that the examples bear out. One that they do not was misread.
    pub fn claim(&mut self, fact: Fact) {
        if self.evidence.agrees(&fact) {
            self.facts.push(fact);
        } else {
            self.is_doubtful = true;
        }
    }

    /// Claims `left RELATION right`, for one of the comparison marks.
    pub fn relate(&mut self, left: &Sum, relation: char, right: &Sum) {
        let [left, right] = [left, right].map(|sum| sum.map(&|it| self.evidence.numeric(it)));
        // Half of an equation that an example breaks is no more true than the other half.
        let facts = related(left, relation, right);
        if facts.iter().all(|fact| self.evidence.agrees(fact)) {
            self.facts.extend(facts);
        } else {
            self.is_doubtful = true;
        }
    }

    /// Claims a fact for those of its possible places where the examples bear it out.
    pub fn claim_any(&mut self, facts: Vec<Fact>) {
        let count = self.facts.len();
        self.facts.extend(facts.into_iter().filter(|fact| self.evidence.agrees(fact)));
        self.is_doubtful |= self.facts.len() == count;
    }
}

pub fn related(left: Sum, relation: char, right: Sum) -> Vec<Fact> {
    match relation {
        '≤' => vec![Fact::AtMost(left, right)],
        '<' => vec![Fact::AtMost(left + 1, right)],
        '≥' => vec![Fact::AtMost(right, left)],
        '>' => vec![Fact::AtMost(right + 1, left)],
        _ => Fact::equal(left, right).into(),
    }
}

pub fn says(tokens: &[Token], phrases: &str) -> bool {
    let text: String = tokens.iter().map(|token| token.word().to_lowercase()).collect();
    phrases.split_whitespace().any(|phrase| text.contains(phrase))
}
