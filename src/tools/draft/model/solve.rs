//! Works out all that follows from inequalities of the form `a ≤ b + 3`.
//!
//! They are shortest paths, found by Floyd–Warshall. Once all are known, the quantities can be
//! drawn in any order, each within the bounds that the earlier ones set, and no range is empty.

use super::fact::{ENDLESS, Fact, Quantity, Term};

pub struct Gaps {
    /// The first is `None`, which stands for zero.
    nodes: Vec<Option<Quantity>>,
    /// The most by which one node can exceed another.
    most: Vec<Vec<i128>>,
}

/// Whether an end of a span is a real bound, and not what arithmetic made of a missing one.
pub fn is_bounded(end: i128) -> bool {
    end.abs() < 10_i128.pow(22)
}

impl Gaps {
    /// Nothing if the facts contradict each other.
    pub fn of(quantities: &[Quantity], facts: &[Fact]) -> Option<Self> {
        let nodes: Vec<_> =
            [None].into_iter().chain(quantities.iter().copied().map(Some)).collect();
        let count = nodes.len();
        let mut gaps = Self { nodes, most: vec![vec![ENDLESS; count]; count] };

        for at in 0..count {
            gaps.narrow(at, at, 0);
        }
        for fact in facts {
            if let Fact::AtMost(less, more) = fact {
                let (from, to) = (gaps.index(less.quantity), gaps.index(more.quantity));
                gaps.narrow(from, to, more.offset - less.offset);
            }
        }
        for via in 0..count {
            for from in 0..count {
                for to in 0..count {
                    gaps.narrow(from, to, gaps.most[from][via].saturating_add(gaps.most[via][to]));
                }
            }
        }
        (0..count).all(|at| gaps.most[at][at] == 0).then_some(gaps)
    }

    fn narrow(&mut self, from: usize, to: usize, gap: i128) {
        self.most[from][to] = self.most[from][to].min(gap);
    }

    fn index(&self, node: Option<Quantity>) -> usize {
        self.nodes.iter().position(|it| *it == node).expect("the facts compare what is drawn")
    }

    fn gap(&self, from: Option<Quantity>, to: Option<Quantity>) -> i128 {
        self.most[self.index(from)][self.index(to)]
    }

    /// The least and the most that it can be.
    pub fn span(&self, quantity: Quantity) -> (i128, i128) {
        (-self.gap(None, Some(quantity)), self.gap(Some(quantity), None))
    }

    /// Whether `other` limits it from above by more than their two spans say.
    pub fn is_limited_by(&self, quantity: Quantity, other: Quantity) -> bool {
        self.gap(Some(quantity), Some(other)) < self.span(quantity).1 - self.span(other).0
    }

    /// Its bounds from below, given the `earlier` quantities.
    pub fn lows(&self, quantity: Quantity, earlier: &[Quantity]) -> Vec<Term> {
        let nodes = tightest(quantity, earlier, |from, to| self.gap(to, from));
        nodes.map(|it| Term { quantity: it, offset: -self.gap(it, Some(quantity)) }).collect()
    }

    pub fn highs(&self, quantity: Quantity, earlier: &[Quantity]) -> Vec<Term> {
        let nodes = tightest(quantity, earlier, |from, to| self.gap(from, to));
        nodes.map(|it| Term { quantity: it, offset: self.gap(Some(quantity), it) }).collect()
    }
}

/// Zero and the earlier quantities, without each whose bound follows from that of another.
fn tightest(
    quantity: Quantity,
    earlier: &[Quantity],
    gap: impl Fn(Option<Quantity>, Option<Quantity>) -> i128,
) -> std::vec::IntoIter<Option<Quantity>> {
    let own = Some(quantity);
    let mut nodes: Vec<_> = [None].into_iter().chain(earlier.iter().copied().map(Some)).collect();
    for at in (0..nodes.len()).rev() {
        let node = nodes[at];
        if nodes.iter().any(|&it| it != node && gap(own, it) + gap(it, node) <= gap(own, node)) {
            nodes.remove(at);
        }
    }
    nodes.into_iter()
}
