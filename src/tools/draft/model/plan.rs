//! In what order a generator draws its numbers, and between which bounds.

use super::constraints::Constraints;
use super::fact::{Quantity, Term};
use super::solve::{Gaps, Span, is_bounded};

pub struct Plan {
    /// The shared quantities. An item is drawn after them all.
    pub order: Vec<Quantity>,
    gaps: Gaps,
}

impl Plan {
    /// Nothing if the constraints contradict each other, or leave a range too wide to draw from.
    pub fn of(constraints: &Constraints) -> Option<Self> {
        let gaps = constraints.gaps()?;
        let mut spans = constraints.quantities().into_iter().map(|it| gaps.span(it));
        if !spans.all(|(least, most)| is_bounded(least) && is_bounded(most)) {
            return None;
        }

        // Lengths come first, and `n` before a `k ≤ n`, so that sizes reach their most.
        let shared = constraints.shared();
        let limiters =
            |own| shared.iter().filter(|&&it| it != own && gaps.is_limited_by(own, it)).count();
        let mut order = shared.clone();
        order.sort_by_key(|&it| (!it.is_length(), limiters(it)));
        Some(Self { order, gaps })
    }

    pub fn span(&self, quantity: Quantity) -> Span {
        self.gaps.span(quantity)
    }

    /// Its bounds from below and from above, in terms of what is drawn before it.
    pub fn bounds(&self, quantity: Quantity) -> (Vec<Term>, Vec<Term>) {
        let earlier = &self.order[..self.order.iter().take_while(|&&it| it != quantity).count()];
        (self.gaps.lows(quantity, earlier), self.gaps.highs(quantity, earlier))
    }
}
