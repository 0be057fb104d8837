//! Quantities and bounds as Rust spells them.

use super::model::{Place, Quantity};
use super::plan::{Layout, Plan};
use super::sum::{Sum, Term};
use crate::tools::starter;
use crate::tools::starter::names;
use crate::types::shape::Shape;
use crate::types::signature::fold;
use crate::types::tokens;

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub layout: Layout<'a>,
    pub plan: &'a Plan,
}

impl Speller<'_> {
    /// A name for a local variable that hides no parameter.
    pub fn unused(self, name: String) -> String {
        starter::unused(name, self.layout.evidence.signature)
    }

    /// Such as `board_values`, for something that belongs to a place.
    pub fn name_for(self, place: Place, what: &str) -> String {
        let stem = match place.column {
            Some(_) => self.name(Quantity::Value(place)),
            None => self.layout.evidence.signature.parameters[place.parameter].name.clone(),
        };
        self.unused(format!("{}_{what}", stem.trim_start_matches("r#").trim_matches('_')))
    }

    pub fn name(self, quantity: Quantity) -> String {
        match (quantity, quantity.place()) {
            (Quantity::Length(_), place @ Place { depth: 0, .. }) => self.name_for(place, "len"),
            (Quantity::Length(_), place @ Place { depth: 1, .. }) => self.name_for(place, "width"),
            (Quantity::Length(_), place) => self.name_for(place, &format!("width_{}", place.depth)),
            (_, place @ Place { column: Some(index), .. }) => self.column_name(place, index),
            (_, place) => self.layout.evidence.signature.parameters[place.parameter].name.clone(),
        }
    }

    fn column_name(self, place: Place, index: usize) -> String {
        let names = &self.layout.limits.names;
        let twins =
            |name: &String| names.values().filter(|other| fold(other) == fold(name)).count();
        let is_short =
            |name: &&String| name.len() < 12 && name.bytes().all(|it| it.is_ascii_alphanumeric());
        match names
            .get(&place)
            .filter(is_short)
            .filter(|name| twins(name) == 1 && *name != "random")
        {
            Some(name) => self.unused(names::to_rust(&[name]).remove(0)),
            None => self.name_for(place.any_column(), &index.to_string()),
        }
    }

    /// A float is drawn as a whole number of hundredths.
    pub fn type_of(self, quantity: Quantity) -> Shape {
        match (quantity, self.layout.evidence.shape(quantity.place())) {
            (Quantity::Length(_), _) => Shape::USIZE,
            (_, int @ Shape::Int(_)) => int.clone(),
            _ => Shape::I64,
        }
    }

    /// The expression that a quantity is equal to, if it has no choice.
    pub fn fixed(self, quantity: Quantity) -> Option<String> {
        let bounds = &self.plan.bounds[&quantity];
        (bounds.lows == bounds.highs && bounds.lows.len() == 1).then(|| self.low(quantity))
    }

    pub fn range(self, quantity: Quantity) -> String {
        self.range_in(quantity, &self.type_of(quantity))
    }

    pub fn range_in(self, quantity: Quantity, ty: &Shape) -> String {
        let bounds = &self.plan.bounds[&quantity];
        format!(
            "{}..={}",
            self.extreme(&bounds.lows, "max", ty),
            self.extreme(&bounds.highs, "min", ty)
        )
    }

    fn low(self, quantity: Quantity) -> String {
        self.extreme(&self.plan.bounds[&quantity].lows, "max", &self.type_of(quantity))
    }

    /// The greatest or the least of the sums, worked out in a type in which none overflows.
    pub fn extreme(self, sums: &[Sum], function: &str, wanted: &Shape) -> String {
        let wider = [wanted.clone(), Shape::I64]
            .into_iter()
            .find(|ty| sums.iter().all(|it| self.fits(it, ty)));
        let ty = wider.or(Shape::named("i128")).unwrap_or(Shape::I64);

        let spelt = sums.iter().rev().map(|sum| self.sum(sum, &ty));
        let whole = spelt
            .reduce(|one, other| format!("{ty}::{function}({one}, {other})"))
            .unwrap_or_default();
        if ty == *wanted { whole } else { format!("{} as {wanted}", enclosed(whole)) }
    }

    fn fits(self, sum: &Sum, ty: &Shape) -> bool {
        let Shape::Int(int) = ty else { return false };
        let span_of = |quantity| self.plan.bounds[&quantity].span;
        let is_within = |(least, most)| int.min <= least && most <= int.max;

        let parts_fit = sum.terms.iter().all(|(term, factor)| {
            let operands_fit = match term {
                Term::Quantity(_) => true,
                Term::Product(a, b) | Term::Quotient(a, b) | Term::Power(a, b) => {
                    self.fits(a, ty) && self.fits(b, ty)
                }
                Term::Factorial(a) => self.fits(a, ty),
            };
            operands_fit && is_within(Sum::from(term.clone()).times(factor.abs()).span(&span_of))
        });
        let mut added = sum.clone();
        added.terms.retain(|_, factor| *factor > 0);
        added.constant = added.constant.max(0);
        parts_fit
            && is_within(sum.span(&span_of))
            && is_within(added.span(&span_of))
            && (sum.terms.is_empty() || sum.constant.abs() <= int.max)
    }

    /// What is added comes first, so that an unsigned type never goes below zero.
    fn sum(self, sum: &Sum, ty: &Shape) -> String {
        let mut parts: Vec<(bool, String)> = Vec::new();
        for (term, factor) in &sum.terms {
            let term = self.term(term, ty);
            let spelt = if factor.abs() == 1 {
                term
            } else {
                format!("{} * {}", factor.abs(), enclosed(term))
            };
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

    fn term(self, term: &Term, ty: &Shape) -> String {
        let operand = |sum| enclosed(self.sum(sum, ty));
        match term {
            Term::Quantity(quantity) if self.type_of(*quantity) == *ty => self.name(*quantity),
            Term::Quantity(quantity) => format!("{} as {ty}", self.name(*quantity)),
            Term::Product(a, b) => format!("{} * {}", operand(a), operand(b)),
            Term::Quotient(a, b) => format!("{} / {}", operand(a), operand(b)),
            Term::Power(a, b) if b.as_number().is_some() => {
                format!("{ty}::pow({}, {})", self.sum(a, ty), operand(b))
            }
            Term::Power(a, b) => format!("{ty}::pow({}, {} as u32)", self.sum(a, ty), operand(b)),
            Term::Factorial(a) => format!("(1..={}).product::<{ty}>()", self.sum(a, ty)),
        }
    }
}

/// In parentheses, unless it is one name, number or call.
pub fn enclosed(expression: String) -> String {
    let is_single = tokens::code(&expression)
        .iter()
        .all(|token| token.depth > 0 || !matches!(token.text, "+" | "-" | "*" | "/" | "as"));
    if is_single { expression } else { format!("({expression})") }
}

/// `1_000_000`
pub fn number(value: i128) -> String {
    let mut digits = value.unsigned_abs().to_string();
    if digits.len() > 4 {
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, '_');
        }
    }
    if value < 0 { format!("-{digits}") } else { digits }
}
