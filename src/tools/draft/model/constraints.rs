//! All that is known of a valid input: what the page says, and what was added to that.

use super::evidence::Evidence;
use super::fact::{Fact, Place, Quantity};
use super::solve::Gaps;
use crate::base::message::Message;
use crate::types::value::Value;

#[derive(Clone)]
pub struct Constraints<'a> {
    pub evidence: Evidence<'a>,
    /// The generator keeps every one of these.
    pub facts: Vec<Fact>,
    /// The page's lines, then what was guessed or capped. All that `facts` lacks is a `TODO` here.
    pub comments: Vec<Message>,
}

impl Constraints<'_> {
    /// Adds the facts, unless an example contradicts them or the generator could not keep them.
    pub fn accept(&mut self, facts: Vec<Fact>) -> bool {
        let known = self.facts.len();
        let is_allowed = self.evidence.allows(&facts);
        self.facts.extend(facts);
        let is_kept =
            is_allowed && self.facts.iter().all(|it| self.can_draw(it)) && self.gaps().is_some();
        if !is_kept {
            self.facts.truncate(known);
        }
        is_kept
    }

    fn can_draw(&self, fact: &Fact) -> bool {
        let is_free = |place| self.options(place).is_none();
        match fact {
            // The items of two lists are never at hand together.
            Fact::AtMost(..) => {
                let quantities = fact.quantities();
                let items = quantities.iter().filter(|&&it| !self.evidence.is_shared(it));
                items.count() <= 1 && quantities.iter().all(|it| is_free(it.place()))
            }
            Fact::Alphabet(place, letters) => {
                is_free(*place) && self.alphabet(*place) == Some(letters)
            }
            Fact::OneOf(place, options) => self.options(*place) == Some(options),
            // With a low bound that varies, the room for the items depends on three quantities.
            Fact::Distinct(list) => {
                let item = Some(Quantity::Value(list.items()));
                let is_moving_low = |it: &Fact| matches!(it, Fact::AtMost(less, more) if more.quantity == item && less.quantity.is_some());
                is_free(list.items()) && !self.facts.iter().any(is_moving_low)
            }
        }
    }

    /// The values to pick from, if the page lists them.
    pub fn options(&self, place: Place) -> Option<&[Value]> {
        self.facts.iter().find_map(|fact| match fact {
            Fact::OneOf(at, options) if *at == place => Some(&options[..]),
            _ => None,
        })
    }

    pub fn alphabet(&self, place: Place) -> Option<&str> {
        self.facts.iter().find_map(|fact| match fact {
            Fact::Alphabet(at, letters) if *at == place => Some(&letters[..]),
            _ => None,
        })
    }

    /// Every length and number that is drawn from a range.
    pub fn quantities(&self) -> Vec<Quantity> {
        let places = self.evidence.places().into_iter().filter(|&it| self.options(it).is_none());
        places.filter_map(|it| self.evidence.quantity_at(it)).collect()
    }

    /// Nothing if the facts contradict each other.
    pub fn gaps(&self) -> Option<Gaps> {
        Gaps::of(&self.quantities(), &self.facts)
    }

    /// The shared quantities as they are drawn, before any item. Lengths come first, and `n` before
    /// a `k ≤ n`, so that sizes reach their most.
    pub fn order(&self, gaps: &Gaps) -> Vec<Quantity> {
        let all = self.quantities();
        let limiters =
            |own| all.iter().filter(|&&it| it != own && gaps.is_limited_by(own, it)).count();
        let mut order = all.clone();
        order.retain(|&it| self.evidence.is_shared(it));
        order.sort_by_key(|&it| (!it.is_length(), limiters(it)));
        order
    }
}
