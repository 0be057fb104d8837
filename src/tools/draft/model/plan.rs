//! In what order a generator draws its numbers, and between which bounds.

use std::collections::BTreeMap;

use super::caps::LONGEST;
use super::layout::Layout;
use super::solve::{self, Bounds};
use super::sum::{Sum, Term};
use super::{Fact, Place, Quantity, Trait};
use crate::types::shape::Shape;

const LARGEST_FLOAT: i128 = 1_000_000_000_000;

pub struct Plan {
    /// The shared quantities come first.
    pub order: Vec<Quantity>,
    pub bounds: BTreeMap<Quantity, Bounds>,
}

impl Plan {
    /// The quantities that its bounds name.
    pub fn bounded_by(&self, quantity: Quantity) -> Vec<Quantity> {
        let Some(bounds) = self.bounds.get(&quantity) else { return Vec::new() };
        bounds.lows.iter().chain(&bounds.highs).flat_map(Sum::quantities).collect()
    }

    /// Whether it bounds no other quantity, and none bounds it.
    pub fn is_independent(&self, quantity: Quantity) -> bool {
        let bounds_another = self.order.iter().any(|&it| self.bounded_by(it).contains(&quantity));
        !bounds_another && self.bounded_by(quantity).is_empty()
    }
}

/// Nothing if the limits contradict each other, or are beyond the solver.
pub fn of(layout: Layout) -> Option<Plan> {
    let sums = [layout.stated(), type_bounds(layout), needs(layout)].concat();
    let order = order(layout, &sums);
    if !sums.iter().flat_map(Sum::quantities).all(|it| order.contains(&it)) {
        return None;
    }
    Some(Plan { bounds: solve::solve(&order, sums, &widths(layout, &order))?, order })
}

fn order(layout: Layout, sums: &[Sum]) -> Vec<Quantity> {
    let (mut shared, own): (Vec<_>, Vec<_>) =
        layout.quantities().into_iter().partition(|&it| layout.is_shared(it));
    // Of `n` and a length of `2 * n`, only the first can be drawn freely.
    shared.sort_by_key(|it| it.is_length());
    shared = solve::order(&shared, sums);

    // A graph's nodes come before its edges, and a step before its multiple.
    let mut leading = Vec::new();
    for list in layout.evidence.parameters() {
        leading.extend(layout.graph(list).map_or(Vec::new(), |(_, last)| last.quantities()));
    }
    for fact in layout.limits.facts() {
        if let Fact::Multiple(_, step) = fact {
            leading.extend(step.quantities());
        }
    }
    shared.sort_by_key(|it| !leading.contains(it));

    [shared, solve::order(&own, sums)].concat()
}

fn type_bounds(layout: Layout) -> Vec<Sum> {
    let mut sums = Vec::new();
    for quantity in layout.quantities() {
        let (least, most) = match (quantity, layout.evidence.shape(quantity.place())) {
            (Quantity::Value(_), Shape::Int(int)) => (int.min, int.max),
            (Quantity::Value(_), _) => (-LARGEST_FLOAT, LARGEST_FLOAT),
            (Quantity::Length(_), _) => (0, LONGEST),
        };
        sums.extend([Sum::from(quantity) - least, Sum::from(most) - quantity]);
    }
    sums
}

/// What the facts need in order to be possible at all, as sums that are never negative.
fn needs(layout: Layout) -> Vec<Sum> {
    let length = |place| Sum::from(Quantity::Length(place));
    let mut needs = Vec::new();

    for quantity in layout.quantities() {
        let place = quantity.place();
        if let Some(index) = place.column {
            needs.push(length(place.parent()) - (index as i128 + 1));
        }
        for it in layout.limits.traits(place) {
            match it {
                Trait::Contains(_) | Trait::NoLeadingZero => needs.push(length(place) - 1),
                Trait::DrawnFrom(sources) => needs.push(length(Place::of(sources[0])) - 1),
                Trait::Distinct if layout.evidence.is_text(place) => {
                    let letters = layout.alphabet(place).map(|it| it.chars().count() as i128);
                    needs.extend(letters.map(|count| Sum::from(count) - length(place)));
                }
                _ => {}
            }
        }
    }
    for fact in layout.limits.facts() {
        match fact {
            Fact::Multiple(_, step) => needs.push(step.clone() - 1),
            Fact::Differ(..) => {
                let places = fact.quantities().into_iter().map(Quantity::place);
                needs.extend(
                    places.filter(|&it| layout.evidence.is_text(it)).map(|it| length(it) - 1),
                );
            }
            _ => {}
        }
    }
    for list in layout.evidence.parameters() {
        needs.extend(needs_of_graph(layout, list));
    }
    needs
}

/// No two edges join the same nodes, which no page forbids.
fn needs_of_graph(layout: Layout, list: Place) -> Vec<Sum> {
    let Some((first, last)) = layout.graph(list) else { return Vec::new() };
    let nodes = last + (1 - first);
    let edges = Sum::from(Quantity::Length(list));
    let pairs = Term::Quotient(Term::Product(nodes.clone(), nodes.clone() - 1).into(), 2.into());

    let most = if layout.is_tree(list) { nodes.clone() - 1 } else { pairs.into() };
    let least = if layout.is_connected(list) { nodes.clone() - 1 } else { 0.into() };
    vec![nodes.clone() - 2, Sum::from(LONGEST) - nodes, most - edges.clone(), edges - least]
}

/// How far apart the bounds of a quantity must be, for it to have enough values to choose from.
fn widths(layout: Layout, order: &[Quantity]) -> BTreeMap<Quantity, Sum> {
    let mut widths: BTreeMap<Quantity, Sum> = BTreeMap::new();
    for fact in layout.limits.facts() {
        let others = |list: &Place| Sum::from(Quantity::Length(*list)) - 1;
        let (quantity, width) = match fact {
            Fact::Differ(..) => match order.iter().rfind(|it| fact.quantities().contains(it)) {
                Some(last) => (*last, 1.into()),
                None => continue,
            },
            Fact::Multiple(quantity, step) => (*quantity, step.clone() - 1),
            Fact::Has(list, Trait::Distinct) => (Quantity::Value(list.items()), others(list)),
            Fact::Has(list, Trait::DistinctIn(at)) => {
                (Quantity::Value(list.items().column(*at)), others(list))
            }
            _ => continue,
        };
        let total = widths.remove(&quantity).unwrap_or_default() + width;
        widths.insert(quantity, total);
    }
    widths
}
