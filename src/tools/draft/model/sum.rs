//! The arithmetic of a bound, such as `n * (n - 1) / 2`, in a form that can be solved.

use std::collections::BTreeMap;
use std::ops::{Add, Sub};

use super::Quantity;

/// Stands for no bound. All arithmetic stops at it, so nothing overflows.
pub const ENDLESS: i128 = 10_i128.pow(30);

/// The least and the most that something can be.
pub type Span = (i128, i128);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sum {
    /// Each with its factor, which is never 0.
    pub terms: BTreeMap<Term, i128>,
    pub constant: i128,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Quantity(Quantity),
    Product(Sum, Sum),
    Quotient(Sum, Sum),
    Power(Sum, Sum),
}

impl From<i128> for Sum {
    fn from(number: i128) -> Self {
        Self { constant: held(number), ..Self::default() }
    }
}

impl From<Quantity> for Sum {
    fn from(quantity: Quantity) -> Self {
        Term::Quantity(quantity).into()
    }
}

impl From<Term> for Sum {
    fn from(term: Term) -> Self {
        if let Term::Product(one, other) = &term
            && let Some(factor) = one.as_number().or(other.as_number())
        {
            return if one.as_number().is_some() { other } else { one }.clone().times(factor);
        }
        let sum = Self { terms: [(term, 1)].into(), constant: 0 };
        if sum.quantities().is_empty() { sum.span(&|_| (0, 0)).0.into() } else { sum }
    }
}

impl<T: Into<Sum>> Add<T> for Sum {
    type Output = Self;
    fn add(mut self, other: T) -> Self {
        let other: Self = other.into();
        for (term, factor) in other.terms {
            let total = self.terms.entry(term).or_default();
            *total = held(*total + factor);
        }
        self.terms.retain(|_, factor| *factor != 0);
        Self { constant: held(self.constant + other.constant), ..self }
    }
}

impl<T: Into<Sum>> Sub<T> for Sum {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        self.add(other.into().times(-1))
    }
}

impl Sum {
    pub fn times(mut self, factor: i128) -> Self {
        for own in self.terms.values_mut().chain([&mut self.constant]) {
            *own = held(own.saturating_mul(factor));
        }
        self.terms.retain(|_, factor| *factor != 0);
        self
    }

    pub fn as_number(&self) -> Option<i128> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn as_quantity(&self) -> Option<Quantity> {
        let first = *self.quantities().first()?;
        (*self == first.into()).then_some(first)
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        self.terms.keys().flat_map(Term::quantities).collect()
    }

    /// With each quantity replaced.
    pub fn map(&self, change: &dyn Fn(Quantity) -> Quantity) -> Self {
        let mut sum = Self::from(self.constant);
        for (term, &factor) in &self.terms {
            let term = match term {
                Term::Quantity(quantity) => Term::Quantity(change(*quantity)),
                Term::Product(a, b) => Term::Product(a.map(change), b.map(change)),
                Term::Quotient(a, b) => Term::Quotient(a.map(change), b.map(change)),
                Term::Power(a, b) => Term::Power(a.map(change), b.map(change)),
            };
            sum = sum + Self::from(term).times(factor);
        }
        sum
    }

    /// By interval arithmetic, so it may be wider than the truth. It is exact for single values.
    pub fn span(&self, of: &dyn Fn(Quantity) -> Span) -> Span {
        let mut least = self.constant;
        let mut most = self.constant;
        for (term, &factor) in &self.terms {
            let (low, high) = corners(term.span(of), (factor, factor), i128::saturating_mul);
            least = held(least + low);
            most = held(most + high);
        }
        (least, most)
    }
}

impl Term {
    pub fn operands(&self) -> Vec<&Sum> {
        match self {
            Self::Quantity(_) => Vec::new(),
            Self::Product(a, b) | Self::Quotient(a, b) | Self::Power(a, b) => vec![a, b],
        }
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::Quantity(quantity) => vec![*quantity],
            _ => self.operands().into_iter().flat_map(Sum::quantities).collect(),
        }
    }

    pub fn span(&self, of: &dyn Fn(Quantity) -> Span) -> Span {
        match self {
            Self::Quantity(quantity) => of(*quantity),
            Self::Product(a, b) => corners(a.span(of), b.span(of), i128::saturating_mul),
            Self::Quotient(a, b) if b.span(of).0 > 0 => {
                corners(a.span(of), b.span(of), |a, b| a / b)
            }
            Self::Power(a, b) if a.span(of).0 >= 0 && b.span(of).0 >= 0 => {
                corners(a.span(of), b.span(of), |a, b| a.saturating_pow(b.min(128) as u32))
            }
            _ => (-ENDLESS, ENDLESS),
        }
    }
}

fn held(number: i128) -> i128 {
    number.clamp(-ENDLESS, ENDLESS)
}

/// The extremes of an operation that is monotone in each operand.
fn corners(a: Span, b: Span, operation: fn(i128, i128) -> i128) -> Span {
    let mut values = [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)].map(|(a, b)| operation(a, b));
    values.sort_unstable();
    (held(values[0]), held(values[3]))
}
