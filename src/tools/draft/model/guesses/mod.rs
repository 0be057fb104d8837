//! Fills in from the examples what the page left open. Each guess becomes a `TODO`.

mod rows;
mod strings;

use super::evidence::Evidence;
use super::layout::Layout;
use super::solve::is_bounded;
use super::sum::Sum;
use super::{Fact, Limits, Place, Quantity, Trait};
use crate::base::message::{Message, message};

const USUAL_LENGTH: i128 = 100;
const USUAL_WIDTH: i128 = 10;
const USUAL_VALUE: i128 = 100;

struct Guesser<'a> {
    limits: &'a mut Limits,
    evidence: &'a Evidence<'a>,
}

pub fn complete(limits: &mut Limits, evidence: &Evidence) {
    let mut guesser = Guesser { limits, evidence };
    let mut tables = evidence.places();
    tables.retain(|&it| evidence.has_rows(it));

    for &table in &tables {
        guesser.rectangle(table);
    }
    guesser.drop_what_cannot_be_drawn();
    for place in evidence.places() {
        guesser.equal_length(place);
    }
    for parameter in evidence.parameters() {
        guesser.letters(parameter);
    }
    for &table in &tables {
        guesser.width(table);
        guesser.graph(table);
    }

    // A range may depend on one that is drawn before it.
    let mut quantities = guesser.layout().quantities();
    quantities.sort_by_key(|&it| {
        let is_picked = guesser.layout().picking_trait(it.place()).is_some();
        (is_picked && it.place().depth > 0, it.place().depth, matches!(it, Quantity::Value(_)))
    });
    for quantity in quantities {
        guesser.range(quantity);
    }

    for parameter in evidence.parameters() {
        guesser.map(parameter);
        if evidence.shape(evidence.leaves(parameter)).has_items() {
            guesser.guess(parameter, message!("the range", "범위"), Vec::new());
        }
    }
}

impl Guesser<'_> {
    fn layout(&self) -> Layout<'_> {
        Layout { limits: self.limits, evidence: self.evidence }
    }

    fn has_upper_bound(&self, quantity: Quantity) -> bool {
        is_bounded(self.layout().spans().get(quantity).1)
    }

    fn guess(&mut self, about: Place, what: Message, facts: Vec<Fact>) {
        let note = message!(
            "TODO: guessed for {name}: {what}",
            "TODO: 예제를 보고 추측했습니다: {name}의 {what}",
            name = self.evidence.name(about),
            what
        );
        self.limits.notes.push(note);
        self.limits.assume(facts);
    }

    fn drop_what_cannot_be_drawn(&mut self) {
        for at in (0..self.limits.claims.len()).rev() {
            if !self.layout().can_draw(&self.limits.claims[at].fact) {
                self.limits.doubts.extend(self.limits.claims.remove(at).line);
            }
        }
    }

    /// The numbers and lengths of the other parameters, any of which may count something.
    fn counts(&self, own: Place) -> Vec<Quantity> {
        let mut counts = self.layout().quantities();
        counts.retain(|it| it.place().depth == 0 && it.place().parameter != own.parameter);
        counts.retain(|&it| self.has_upper_bound(it));
        counts.sort_by_key(|it| it.is_length());
        counts
    }

    /// A length that equals a count in every example. If the page bounds both, it must bound them
    /// alike, and the examples must be too telling for chance.
    fn equal_length(&mut self, list: Place) {
        let length = Quantity::Length(list);
        let is_tied = |it| self.limits.equals(it).iter().any(|&sum| *sum != Sum::from(it));
        if !self.evidence.is_list(list) || !self.layout().is_shared(length) || is_tied(length) {
            return;
        }

        let spans = self.layout().spans();
        let seen = self.evidence.numbers(length);
        let is_open = !is_bounded(spans.get(length).1);
        // A short row is more likely a record, such as an edge with its cost.
        let is_record = list.depth > 0 && seen.len() == 1 && self.symbols(list.parent()).len() > 2;

        for count in self.counts(list) {
            let is_related = self.limits.facts().any(|fact| {
                fact.quantities().contains(&length) && fact.quantities().contains(&count)
            });
            let are_lists = matches!(count, Quantity::Length(it) if self.evidence.is_list(it));
            let is_telling = seen.last() > Some(&2) && (seen.len() > 1 || are_lists);
            let is_alike = is_telling && spans.get(length).1 == spans.get(count).1;
            let equal = Fact::equal(length, count);

            if (is_open && !is_record || is_alike) && !is_related && self.evidence.bears_out(&equal)
            {
                let what = message!(
                    "that its length goes with {other}",
                    "길이가 {other}에 따라 정해진다는 것",
                    other = self.evidence.name(count.place())
                );
                return self.guess(list, what, equal);
            }
        }
    }

    fn range(&mut self, quantity: Quantity) {
        if let Some((least, most)) = self.layout().picked_span(quantity) {
            return self.limits.assume(Fact::between(least, quantity, most));
        }

        let (least, most) = self.layout().spans().get(quantity);
        let seen = self.evidence.numbers(quantity);
        let smallest = seen.first().copied().unwrap_or(1);
        let largest = seen.last().copied().unwrap_or(1);

        let mut facts = Vec::new();
        if !is_bounded(least) {
            facts.push(Fact::at_most(smallest.min(1).min(most), quantity));
        }
        if !is_bounded(most) {
            facts.push(self.upper_bound(quantity, smallest, largest.max(least)));
        }

        // A length is safe from 1 up.
        if facts.is_empty() || quantity.is_length() && is_bounded(most) {
            self.limits.assume(facts);
        } else if quantity.is_length() {
            self.guess(quantity.place(), message!("the length", "길이"), facts);
        } else {
            self.guess(quantity.place(), message!("the range", "범위"), facts);
        }
    }

    fn upper_bound(&self, quantity: Quantity, smallest: i128, largest: i128) -> Fact {
        let place = quantity.place();
        if quantity.is_length() {
            let usual = if place.depth == 0 { USUAL_LENGTH } else { USUAL_WIDTH };
            return Fact::at_most(quantity, largest.max(usual));
        }
        if self.evidence.examples.is_empty() || self.limits.has(place.parent(), &Trait::Distinct) {
            return Fact::at_most(quantity, largest.max(USUAL_VALUE));
        }
        if place.depth > 0 && (smallest, largest) == (0, 1) {
            return Fact::at_most(quantity, 1);
        }

        // A number that stays below a count in every example is likely a position.
        for count in self.counts(place) {
            let below = Fact::at_most(Sum::from(quantity) + i128::from(smallest <= 0), count);
            if self.evidence.allows(&below) {
                return below;
            }
        }
        Fact::at_most(quantity, largest.max(10))
    }
}
