//! All that is known of a valid input: what the page's lines say, and what was added to that.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::fact::{Fact, Place, Quantity};
use super::solve::Gaps;
use crate::base::message::Message;
use crate::types::value::Value;

/// A fact, and the line of the limits that says it.
#[derive(Clone)]
pub struct Claim {
    pub fact: Fact,
    pub line: Option<usize>,
}

#[derive(Clone)]
pub struct Constraints<'a> {
    pub evidence: Evidence<'a>,
    pub lines: Vec<String>,
    pub claims: Vec<Claim>,
    /// The lines that may bind the input in a way that the claims do not cover.
    pub doubts: BTreeSet<usize>,
    /// Comments of our own, on what was guessed or capped.
    pub notes: Vec<Message>,
}

impl Constraints<'_> {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.claims.iter().map(|claim| &claim.fact)
    }

    pub fn has(&self, fact: &Fact) -> bool {
        self.facts().any(|it| it == fact)
    }

    /// Adds what follows from the rest, or narrows the input in a way that cannot break a limit.
    pub fn assume(&mut self, facts: Vec<Fact>) {
        self.claims.extend(facts.into_iter().map(|fact| Claim { fact, line: None }));
    }

    /// Makes a `TODO` of each line that says this.
    pub fn doubt(&mut self, fact: &Fact) {
        let stated = self.claims.iter().filter(|claim| claim.fact == *fact);
        self.doubts.extend(stated.filter_map(|claim| claim.line));
    }

    /// For limits that cannot all be kept: the last line among those that relate the most
    /// quantities becomes a `TODO`. False if no line is left.
    pub fn give_up_a_line(&mut self) -> bool {
        let hardest = self.claims.iter().max_by_key(|it| (it.fact.quantities().len(), it.line));
        let Some(line) = hardest.and_then(|claim| claim.line) else { return false };
        self.claims.retain(|claim| claim.line != Some(line));
        self.doubts.insert(line);
        true
    }

    /// The values to pick from, if the page lists them.
    pub fn options(&self, place: Place) -> Option<&[Value]> {
        self.facts().find_map(|fact| match fact {
            Fact::OneOf(at, options) if *at == place => Some(&options[..]),
            _ => None,
        })
    }

    /// The shortest of the alphabets that are stated for it.
    pub fn alphabet(&self, place: Place) -> Option<&str> {
        let alphabets = self.facts().filter_map(|fact| match fact {
            Fact::Alphabet(at, letters) if *at == place => Some(letters.as_str()),
            _ => None,
        });
        alphabets.min_by_key(|letters| letters.len())
    }

    /// Every length and number that is drawn from a range.
    pub fn quantities(&self) -> Vec<Quantity> {
        let places = self.evidence.places().into_iter().filter(|&it| self.options(it).is_none());
        places.filter_map(|it| self.evidence.quantity_at(it)).collect()
    }

    /// Whether it is drawn once for the whole input, and not item by item.
    pub fn is_shared(&self, quantity: Quantity) -> bool {
        let place = quantity.place();
        place.depth == 0 || quantity.is_length() && self.has(&Fact::Rectangle(place.parent()))
    }

    pub fn shared(&self) -> Vec<Quantity> {
        self.quantities().into_iter().filter(|&it| self.is_shared(it)).collect()
    }

    /// Nothing if the claims contradict each other.
    pub fn gaps(&self) -> Option<Gaps> {
        Gaps::of(&self.quantities(), self.facts())
    }

    /// Drops each fact that the generator would not keep, and makes a `TODO` of its line.
    pub fn drop_what_cannot_be_drawn(&mut self) {
        for at in (0..self.claims.len()).rev() {
            if !self.can_draw(&self.claims[at].fact) {
                self.doubts.extend(self.claims.remove(at).line);
            }
        }
    }

    fn can_draw(&self, fact: &Fact) -> bool {
        let is_free = |place| self.options(place).is_none();
        match fact {
            // The items of two lists are never at hand together.
            Fact::AtMost(..) => {
                let quantities = fact.quantities();
                let items = quantities.iter().filter(|&&it| !self.is_shared(it));
                items.count() <= 1 && quantities.iter().all(|it| is_free(it.place()))
            }
            Fact::Alphabet(place, letters) => {
                let drawn = self.alphabet(*place).unwrap_or_default();
                is_free(*place) && drawn.chars().all(|it| letters.contains(it))
            }
            Fact::OneOf(place, options) => self.options(*place) == Some(options),
            Fact::Distinct(list) | Fact::Rectangle(list) => is_free(list.items()),
        }
    }
}
