//! Names and bounds as Rust spells them.

use super::Writer;
use crate::tools::draft::model::solve::Bounds;
use crate::tools::draft::model::sum::{Sum, Term};
use crate::tools::draft::model::{Place, Quantity};
use crate::tools::starter::names;
use crate::types::shape::Shape;
use crate::types::signature::fold;
use crate::types::tokens;

impl Writer<'_> {
    /// A name for a local variable that hides no parameter.
    fn unused(&self, mut name: String) -> String {
        while self.evidence.signature.names().contains(&name.as_str()) {
            name.push('_');
        }
        name
    }

    pub(super) fn random(&self) -> String {
        self.unused("random".into())
    }

    /// The name of the `Random` inside a closure.
    pub(super) fn inner(&self) -> String {
        let is_taken = self.limits.names.values().any(|name| fold(name) == "r");
        if is_taken { self.random() } else { self.unused("r".into()) }
    }

    /// Such as `board_range`, for something that belongs to a place.
    pub(super) fn name_for(&self, place: Place, what: &str) -> String {
        let stem = match place.column {
            Some(_) => self.name(Quantity::Value(place)),
            None => self.evidence.name(place).into(),
        };
        self.unused(format!("{}_{what}", stem.trim_start_matches("r#").trim_matches('_')))
    }

    pub(super) fn is_fixed_length(&self, quantity: Quantity) -> bool {
        let span = self.plan.bounds.get(&quantity).map(|it| it.span);
        quantity.is_length() && span.is_some_and(|(least, most)| least == most)
    }

    pub(super) fn name(&self, quantity: Quantity) -> String {
        let place = quantity.place();
        match (quantity, place.column, place.depth) {
            _ if self.is_fixed_length(quantity) => number(self.plan.bounds[&quantity].span.0),
            (Quantity::Length(_), None, 1) => self.name_for(place, "width"),
            (Quantity::Length(_), None, depth @ 2..) => {
                self.name_for(place, &format!("width_{depth}"))
            }
            (Quantity::Length(_), ..) => self.name_for(place, "len"),
            (_, Some(index), _) => self.column_name(place, index),
            (_, _, 1..) => self.name_for(place, "item"),
            _ => self.evidence.signature.parameters[place.parameter].name.clone(),
        }
    }

    /// The page's name, if Rust can use it.
    fn column_name(&self, place: Place, index: usize) -> String {
        let names = &self.limits.names;
        if let Some(name) = names.get(&place)
            && name.bytes().all(|it| it.is_ascii_alphanumeric())
            && names.values().filter(|other| fold(other) == fold(name)).count() == 1
            && fold(name) != "random"
        {
            return self.unused(names::to_rust(&[name]).remove(0));
        }
        self.name_for(place.any_column(), &index.to_string())
    }

    pub(super) fn type_of(&self, quantity: Quantity) -> Shape {
        if quantity.is_length() {
            Shape::USIZE
        } else {
            self.evidence.shape(quantity.place()).clone()
        }
    }

    pub(super) fn range(&self, quantity: Quantity) -> String {
        self.range_in(&self.plan.bounds[&quantity], &self.type_of(quantity))
    }

    pub(super) fn range_in(&self, bounds: &Bounds, ty: &Shape) -> String {
        format!(
            "{}..={}",
            self.extreme(&bounds.lows, "max", ty),
            self.extreme(&bounds.highs, "min", ty)
        )
    }

    pub(super) fn sum_in(&self, sum: &Sum, ty: &Shape) -> String {
        self.extreme(std::slice::from_ref(sum), "max", ty)
    }

    /// The greatest or the least of the sums, worked out in a type in which none overflows.
    fn extreme(&self, sums: &[Sum], function: &str, wanted: &Shape) -> String {
        let fits_all = |ty: &Shape| sums.iter().all(|it| self.fits(it, ty));
        let wider = [wanted.clone(), Shape::I64].into_iter().find(fits_all);
        let ty = wider.or(Shape::named("i128")).unwrap_or(Shape::I64);

        let mut whole = self.sum(&sums[0], &ty);
        for sum in &sums[1..] {
            whole = format!("{ty}::{function}({}, {whole})", self.sum(sum, &ty));
        }
        if ty == *wanted { whole } else { format!("{} as {wanted}", enclosed(whole)) }
    }

    /// Whether the sum, and each step on the way to it, stays within the type.
    fn fits(&self, sum: &Sum, ty: &Shape) -> bool {
        let Shape::Int(int) = ty else { return false };
        let span_of = |quantity| self.plan.bounds[&quantity].span;

        let mut reach = sum.constant.abs();
        for (term, factor) in &sum.terms {
            let (least, most) = term.span(&span_of);
            if least < int.min || !term.operands().iter().all(|it| self.fits(it, ty)) {
                return false;
            }
            reach = reach.saturating_add(most.max(-least).saturating_mul(factor.abs()));
        }
        sum.span(&span_of).0 >= int.min && (reach <= int.max || sum.as_number() == Some(int.min))
    }

    /// What is added comes first, so that an unsigned type never goes below zero.
    fn sum(&self, sum: &Sum, ty: &Shape) -> String {
        let mut parts: Vec<(bool, String)> = Vec::new();
        for (term, factor) in &sum.terms {
            let mut spelt = self.term(term, ty);
            if factor.abs() != 1 {
                spelt = format!("{} * {}", factor.abs(), enclosed(spelt));
            }
            parts.push((*factor < 0, spelt));
        }
        if sum.constant != 0 || parts.is_empty() {
            parts.push((sum.constant < 0, number(sum.constant.abs())));
        }
        parts.sort_by_key(|(is_subtracted, _)| *is_subtracted);

        let mut text = String::new();
        for (is_subtracted, part) in parts {
            match (text.is_empty(), is_subtracted) {
                (true, false) => text = part,
                (true, true) => text = format!("-{}", enclosed(part)),
                (false, false) => text += &format!(" + {part}"),
                (false, true) => text += &format!(" - {part}"),
            }
        }
        text
    }

    fn term(&self, term: &Term, ty: &Shape) -> String {
        let operand = |sum| enclosed(self.sum(sum, ty));
        match term {
            Term::Quantity(it) if self.type_of(*it) == *ty || self.is_fixed_length(*it) => {
                self.name(*it)
            }
            Term::Quantity(it) => format!("{} as {ty}", self.name(*it)),
            Term::Product(a, b) => format!("{} * {}", operand(a), operand(b)),
            Term::Quotient(a, b) => format!("{} / {}", operand(a), operand(b)),
            Term::Power(a, b) => {
                let cast = if b.as_number().is_some() { "" } else { " as u32" };
                format!("{ty}::pow({}, {}{cast})", self.sum(a, ty), operand(b))
            }
        }
    }
}

/// In parentheses, unless it is one name, number or call.
pub fn enclosed(expression: String) -> String {
    let is_operator =
        |it: &tokens::Token| it.depth == 0 && matches!(it.text, "+" | "-" | "*" | "/" | "as");
    if tokens::code(&expression).iter().any(is_operator) {
        format!("({expression})")
    } else {
        expression
    }
}

/// `1_000_000`, for a number that is not negative.
fn number(value: i128) -> String {
    let mut digits = value.to_string();
    if digits.len() > 4 {
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, '_');
        }
    }
    digits
}
