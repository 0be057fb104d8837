//! Which numbers a generator draws, in what order, and between which bounds.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::Evidence;
use super::model::{Fact, Graph, Limits, Place, Quantity, Trait};
use super::solve::{self, Bounds, Spans};
use super::sum::{Sum, Term};
use crate::types::shape::Shape;
use crate::types::value::Value;

/// An input may not have more cells than this, whatever its sides allow one by one.
const MOST_CELLS: i128 = 20_000_000;

pub struct Plan {
    /// What is drawn once for the whole input. The rest is drawn item by item.
    pub shared: Vec<Quantity>,
    pub order: Vec<Quantity>,
    pub bounds: BTreeMap<Quantity, Bounds>,
}

/// The limits together with the types, which decide what there is to draw.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub limits: &'a Limits,
    pub evidence: &'a Evidence<'a>,
}

impl Layout<'_> {
    pub fn plan(self) -> Option<Plan> {
        let sums = self.inequalities();
        let (shared, own): (Vec<_>, Vec<_>) =
            self.quantities().into_iter().partition(|&it| self.is_shared(it));

        // The number of a graph's nodes is a size, though the number of its edges limits it.
        let graphs = self
            .evidence
            .parameters()
            .filter(|&it| self.is_graph(it))
            .filter_map(|it| self.nodes(it));
        let counts: Vec<Quantity> = graphs.flat_map(|(_, last)| last.quantities()).collect();
        let mut shared = solve::order(&shared, &sums);
        shared.sort_by_key(|quantity| !counts.contains(quantity));

        let order = [shared.clone(), solve::order(&own, &sums)].concat();
        Some(Plan { bounds: solve::solve(&order, sums)?, shared, order })
    }

    pub fn quantities(self) -> Vec<Quantity> {
        let evidence = self.evidence;
        let mut quantities = Vec::new();
        for level in evidence.parameters().flat_map(|parameter| evidence.levels(parameter)) {
            for place in self.cells(level) {
                if evidence.has_length(place) {
                    quantities.push(Quantity::Length(place));
                } else if evidence.is_number(place) {
                    quantities.push(Quantity::Value(place));
                }
            }
        }
        quantities
    }

    /// The columns of a row whose items each have their own limits.
    pub fn columns(self, row: Place) -> Option<Vec<Place>> {
        let width =
            self.limits.fixed(Quantity::Length(row)).filter(|width| (1..=12).contains(width))?;
        let is_record = !self.evidence.is_list(row.items()) && !self.named_columns(row).is_empty();
        is_record.then(|| (0..width as usize).map(|index| row.column(index)).collect())
    }

    /// The positions in a list that some fact singles out.
    pub fn named_columns(self, list: Place) -> BTreeSet<Place> {
        let places = self.limits.facts().flat_map(Fact::quantities).map(Quantity::place);
        let places = places.chain(self.limits.names.keys().copied());
        places.filter(|it| it.column.is_some() && it.any_column() == list.items()).collect()
    }

    /// The places that are drawn for the items of one level.
    fn cells(self, level: Place) -> Vec<Place> {
        match level.depth {
            0 => vec![level],
            _ => self.columns(level.parent()).unwrap_or_else(|| {
                [level].into_iter().chain(self.named_columns(level.parent())).collect()
            }),
        }
    }

    pub fn is_shared(self, quantity: Quantity) -> bool {
        let place = quantity.place();
        let is_side = matches!(quantity, Quantity::Length(_)) && place.column.is_none();
        place.depth == 0 || is_side && self.limits.has(place.parent(), &Trait::Rectangle)
    }

    pub fn is_graph(self, list: Place) -> bool {
        let is_said = self.limits.traits(list).any(|it| matches!(it, Trait::Graph(_)));
        is_said && self.columns(list.items()).is_some_and(|columns| columns.len() >= 2)
    }

    pub fn is_tree(self, list: Place) -> bool {
        [Graph::Tree, Graph::BinaryTree]
            .iter()
            .any(|&kind| self.limits.has(list, &Trait::Graph(kind)))
    }

    /// The first and the last node of a graph: the widest bounds that the page gives either end.
    pub fn nodes(self, list: Place) -> Option<(i128, Sum)> {
        let ends = [0, 1].map(|index| Quantity::Value(list.items().column(index)));
        let stated = self.stated();
        let spans = Spans::of(&stated);
        let first = spans.get(ends[0]).0.min(spans.get(ends[1]).0);

        let highs = stated.iter().flat_map(|sum| ends.map(|end| sum.clone() + end));
        let mut highs = highs.filter(|high| high.as_number().is_none());
        let last = highs.find(|high| high.quantities().iter().all(|&it| self.is_shared(it)))?;
        matches!(first, 0 | 1).then_some((first, last))
    }

    /// Sums that the page says are never negative, with each column standing for itself.
    pub fn stated(self) -> Vec<Sum> {
        let mut sums = Vec::new();
        for fact in self.limits.facts() {
            match fact {
                Fact::AtMost(less, more) => {
                    sums.extend(self.for_each_cell(more.clone() - less.clone()))
                }
                Fact::Has(place, Trait::OneOf(options)) if self.evidence.is_integer(*place) => {
                    let value = Sum::from(Quantity::Value(*place));
                    let numbers = options.iter().filter_map(Value::as_int);
                    sums.extend(
                        self.for_each_cell(value.clone() - numbers.clone().min().unwrap_or(0)),
                    );
                    sums.extend(self.for_each_cell(Sum::from(numbers.max().unwrap_or(0)) - value));
                }
                _ => {}
            }
        }
        sums
    }

    fn for_each_cell(self, sum: Sum) -> Vec<Sum> {
        let general = sum
            .quantities()
            .into_iter()
            .find(|it| it.place().depth > 0 && it.place().column.is_none() && !self.is_shared(*it));
        let Some(general) = general else { return vec![sum] };
        let cells = self.cells(general.place()).into_iter();
        cells.map(|cell| sum.map(&|it| if it == general { general.at(cell) } else { it })).collect()
    }

    fn inequalities(self) -> Vec<Sum> {
        let mut sums = self.stated();
        for quantity in self.quantities() {
            let (least, most) = match (quantity, self.evidence.shape(quantity.place())) {
                (Quantity::Value(_), Shape::Int(int)) => (int.min, int.max),
                (Quantity::Value(_), _) => (-1_000_000_000_000, 1_000_000_000_000),
                (Quantity::Length(_), _) => (0, MOST_CELLS),
            };
            sums.extend([Sum::from(quantity) - least, Sum::from(most) - quantity]);
        }

        let room = self.room(&sums);
        sums.extend(room);
        sums
    }

    /// What the traits need in order to be possible at all.
    fn room(self, sums: &[Sum]) -> Vec<Sum> {
        let spans = Spans::of(sums);
        let mut needs = Vec::new();
        for fact in self.limits.facts() {
            match fact {
                Fact::Has(place, Trait::Distinct) => {
                    needs.extend(self.room_for_distinct(*place, sums))
                }
                Fact::Has(place, Trait::Contains(_)) => {
                    needs.push(Sum::from(Quantity::Length(*place)) - 1)
                }
                Fact::Has(_, Trait::DrawnFrom(sources)) => {
                    needs.push(Sum::from(Quantity::Length(Place::of(sources[0]))) - 1);
                }
                Fact::Differ(one, _) => {
                    // As many values as there are partners to differ from.
                    let partners = self
                        .limits
                        .facts()
                        .filter(|it| matches!(it, Fact::Differ(own, _) if own == one));
                    let spare = partners.count() as i128;
                    needs.extend(self.widths(one[0], sums).into_iter().map(|width| width - spare));
                }
                _ => {}
            }
        }

        for list in self.evidence.parameters().filter(|&it| self.evidence.is_list(it)) {
            needs.extend(self.room_for_graph(list));
            let pinned = self.named_columns(list).into_iter().filter_map(|place| place.column);
            needs.extend(
                pinned.map(|index| Sum::from(Quantity::Length(list)) - (index as i128 + 1)),
            );

            let cells =
                Term::Product(Quantity::Length(list).into(), Quantity::Length(list.items()).into());
            let is_grid =
                self.evidence.has_length(list.items()) && self.cells(list.items()).len() == 1;
            let is_limited = sums.iter().any(|sum| sum.terms.contains_key(&cells));
            if is_grid && !is_limited && cells.span(&|it| spans.get(it)).1 > MOST_CELLS {
                needs.push(Sum::from(MOST_CELLS) - cells);
            }
        }
        needs
    }

    /// Each `high - low` of a quantity, among its bounds that are the same for every item.
    fn widths(self, quantity: Quantity, sums: &[Sum]) -> Vec<Sum> {
        let is_plain =
            |bound: &Sum| bound.quantities().iter().all(|&it| it != quantity && self.is_shared(it));
        let highs = sums.iter().map(|sum| sum.clone() + quantity).filter(is_plain);
        let lows: Vec<Sum> =
            sums.iter().map(|sum| Sum::from(quantity) - sum.clone()).filter(is_plain).collect();
        highs.flat_map(|high| lows.iter().map(move |low| high.clone() - low.clone())).collect()
    }

    fn room_for_distinct(self, place: Place, sums: &[Sum]) -> Vec<Sum> {
        let (list, item) = match place.column {
            Some(_) => (Place::of(place.parameter), place),
            None => (place, place.items()),
        };
        let length = Quantity::Length(list);
        let item = if self.evidence.is_text(list) { list } else { item };

        let mut widths = self.widths(Quantity::Value(item), sums);
        for it in self.limits.traits(item) {
            match it {
                Trait::OneOf(options) => widths.push((options.len() as i128 - 1).into()),
                Trait::Alphabet(letters) if item == list => {
                    widths.push((letters.chars().count() as i128 - 1).into())
                }
                _ => {}
            }
        }
        widths.into_iter().map(|width| width + 1 - length).collect()
    }

    /// Every graph is made connected, which no page forbids but one that allows too few edges.
    fn room_for_graph(self, list: Place) -> Vec<Sum> {
        let Some((first, last)) = self.nodes(list).filter(|_| self.is_graph(list)) else {
            return Vec::new();
        };
        let nodes = last + (1 - first);
        let spare = Sum::from(Quantity::Length(list)) - (nodes.clone() - 1);

        let mut needs = vec![spare.clone(), nodes.clone() - 2];
        if self.is_tree(list) {
            needs.push(spare.times(-1));
        } else if !self.limits.has(list, &Trait::Graph(Graph::Parallel)) {
            let pairs = Term::Quotient(Term::Product(nodes.clone(), nodes - 1).into(), 2.into());
            needs.push(Sum::from(pairs) - Quantity::Length(list));
        }
        needs
    }
}
