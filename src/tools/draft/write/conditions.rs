//! Draws a quantity into its variable, and again until the facts that are easiest to test hold.

use super::Writer;
use super::code::{Code, literal};
use crate::tools::draft::model::sum::Sum;
use crate::tools::draft::model::{Fact, Place, Quantity, Trait};
use crate::types::shape::Shape;

impl Writer<'_> {
    pub(super) fn define(&mut self, quantity: Quantity, random: &str) -> Vec<String> {
        let name = self.name(quantity);
        let code = self.draw(quantity, random);
        match quantity {
            Quantity::Length(_) if self.is_fixed_length(quantity) => Vec::new(),
            Quantity::Value(place) if self.evidence.is_integer(place) => {
                code.bound_to(&format!("{name}: {}", self.evidence.shape(place)))
            }
            _ => code.bound_to(&name),
        }
    }

    pub(super) fn draw(&mut self, quantity: Quantity, random: &str) -> Code {
        self.defined.push(quantity);
        let Quantity::Value(place) = quantity else {
            return self.whole_number(quantity, random).into();
        };

        let mut conditions = Vec::new();
        for fact in self.limits.facts() {
            let Some(condition) = self.condition(fact, place) else { continue };
            self.kept.push(match fact {
                Fact::Has(_, it) => Fact::Has(place, it.clone()),
                _ => fact.clone(),
            });
            if !conditions.contains(&condition) {
                conditions.push(condition);
            }
        }
        if conditions.is_empty() {
            return self.value(place, random);
        }

        let had_to_vary = std::mem::replace(&mut self.must_vary, true);
        let (inner, holds) = (self.inner(), conditions.join(" && "));
        let draw = self.value(place, &inner).expression();
        self.must_vary = had_to_vary;
        format!("{random}.until(|{inner}| {draw}, |{}| {holds})", self.name(quantity)).into()
    }

    /// A test of the value at `place`, which stands in its variable as a reference.
    fn condition(&self, fact: &Fact, place: Place) -> Option<String> {
        let own = Quantity::Value(place);
        let name = self.name(own);
        // With so few values to choose from, a condition might never hold.
        if self.layout.picking_trait(place).is_some() || self.limits.step_of(own).is_some() {
            return None;
        }

        let shape = self.evidence.shape(place);
        let is_at_hand = |it: &Quantity| {
            let at = it.place();
            let is_in_scope =
                at.depth == 0 || at.column.is_some() && at.parameter == place.parameter;
            is_in_scope
                && self.defined.contains(it)
                && !it.is_length()
                && self.evidence.shape(at) == shape
        };
        let quantities = fact.quantities();
        if let Fact::Differ(one, other) = fact
            && one != other
            && quantities.contains(&own)
            && quantities.iter().all(is_at_hand)
        {
            return Some(format!("{} != {}", self.tuple(one, own)?, self.tuple(other, own)?));
        }

        let Fact::Has(at, it) = fact else { return None };
        match it {
            _ if *shape != Shape::Text || ![place, place.any_column()].contains(at) => None,
            Trait::NoLeadingZero => Some(format!("!{name}.starts_with('0')")),
            Trait::Contains(letter) => Some(format!("{name}.contains({})", literal(letter, shape))),
            Trait::Outside(list) => {
                let list = self.name(Quantity::Value(Place::of(*list)));
                Some(format!("!{list}.contains({name})"))
            }
            _ => None,
        }
    }

    /// Nothing unless each part is a variable or a number.
    fn tuple(&self, sums: &[Sum], own: Quantity) -> Option<String> {
        let mut parts = Vec::new();
        for sum in sums {
            parts.push(match sum.as_quantity() {
                Some(it) => format!("{}{}", if it == own { "*" } else { "" }, self.name(it)),
                None => sum.as_number().filter(|it| i8::try_from(it.abs()).is_ok())?.to_string(),
            });
        }
        Some(if parts.len() == 1 { parts.concat() } else { format!("({})", parts.join(", ")) })
    }
}
