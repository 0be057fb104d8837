//! Names and bounds as Rust spells them.

use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::fact::{Quantity, Term};
use crate::tools::draft::model::solve::Gaps;
use crate::types::shape::Shape;

#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub evidence: Evidence<'a>,
    pub gaps: &'a Gaps,
    pub order: &'a [Quantity],
}

impl Spelling<'_> {
    /// A name for a local variable that hides no parameter.
    pub fn unused(self, name: &str) -> String {
        let is_taken = self.evidence.signature.names().contains(&name);
        if is_taken { self.unused(&format!("{name}_")) } else { name.into() }
    }

    pub fn name(self, quantity: Quantity) -> String {
        let parameter = &self.evidence.signature.parameters[quantity.place().parameter];
        match (quantity, quantity.place().depth) {
            (Quantity::Value(_), _) => parameter.name.clone(),
            (_, 0) => self.unused(&format!("{}_len", parameter.key())),
            (_, 1) => self.unused(&format!("{}_width", parameter.key())),
            (_, depth) => self.unused(&format!("{}_width_{depth}", parameter.key())),
        }
    }

    pub fn type_of(self, quantity: Quantity) -> Shape {
        match quantity {
            Quantity::Length(_) => Shape::USIZE,
            Quantity::Value(place) => self.evidence.shape(place).clone(),
        }
    }

    /// Its bounds from below and from above, in terms of what is drawn before it.
    pub fn bounds(self, quantity: Quantity) -> (Vec<Term>, Vec<Term>) {
        let earlier = self.order.split(|&it| it == quantity).next().unwrap_or_default();
        (self.gaps.lows(quantity, earlier), self.gaps.highs(quantity, earlier))
    }

    pub fn range(self, quantity: Quantity, ty: &Shape) -> String {
        let (lows, highs) = self.bounds(quantity);
        format!("{}..={}", self.extreme(&lows, "max", ty), self.extreme(&highs, "min", ty))
    }

    /// The greatest or the least of the terms, worked out in a type in which none overflows.
    pub fn extreme(self, terms: &[Term], function: &str, wanted: &Shape) -> String {
        let is_safe = terms.iter().all(|&term| self.fits(term, wanted));
        let ty = if is_safe { wanted.to_string() } else { "i128".into() };

        let mut whole = self.term(terms[0], &ty);
        for &term in &terms[1..] {
            whole = format!("{ty}::{function}({}, {whole})", self.term(term, &ty));
        }
        match terms {
            _ if is_safe => whole,
            [_] => format!("({whole}) as {wanted}"),
            _ => format!("{whole} as {wanted}"),
        }
    }

    /// Whether the term and its parts stay within the type.
    fn fits(self, term: Term, ty: &Shape) -> bool {
        let Shape::Int(int) = ty else { return false };
        let (least, most) = term.quantity.map_or((0, 0), |it| self.gaps.span(it));
        let literal = if term.quantity.is_some() { term.offset.abs() } else { 0 };
        let parts = [least, most, literal, least + term.offset, most + term.offset];
        parts.iter().all(|it| (int.min..=int.max).contains(it))
    }

    fn term(self, term: Term, ty: &str) -> String {
        let Some(quantity) = term.quantity else { return number(term.offset) };
        let mut name = self.name(quantity);
        if self.type_of(quantity).to_string() != ty {
            name += &format!(" as {ty}");
        }
        match term.offset {
            0 => name,
            ..0 => format!("{name} - {}", number(-term.offset)),
            _ => format!("{name} + {}", number(term.offset)),
        }
    }
}

/// Such as `1_000_000`.
fn number(value: i128) -> String {
    let mut digits = value.abs().to_string();
    if digits.len() > 4 {
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, '_');
        }
    }
    if value < 0 { format!("-{digits}") } else { digits }
}

pub fn block(statements: &[String]) -> String {
    let lines = statements.iter().flat_map(|statement| statement.split('\n'));
    let indented: Vec<String> = lines.map(|line| format!("    {line}")).collect();
    format!("{{\n{}\n}}", indented.join("\n"))
}
