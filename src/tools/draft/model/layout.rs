//! The limits together with the types, which decide what there is to draw.

use super::evidence::{Evidence, items_of};
use super::solve::Spans;
use super::sum::{Span, Sum};
use super::{Fact, Graph, Limits, Place, Quantity, Trait};

const MOST_COLUMNS: i128 = 12;

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub limits: &'a Limits,
    pub evidence: &'a Evidence<'a>,
}

impl<'a> Layout<'a> {
    /// Every length and number that is drawn.
    pub fn quantities(self) -> Vec<Quantity> {
        let cells = self.evidence.places().into_iter().flat_map(|level| self.cells(level));
        cells.filter_map(|it| self.evidence.quantity_at(it)).collect()
    }

    /// All the columns of a short row whose items have limits of their own.
    pub fn columns(self, row: Place) -> Option<Vec<Place>> {
        let width =
            self.limits.equals(Quantity::Length(row)).into_iter().find_map(Sum::as_number)?;
        let is_record = (1..=MOST_COLUMNS).contains(&width) && !self.named_columns(row).is_empty();
        is_record.then(|| (0..width as usize).map(|index| row.column(index)).collect())
    }

    /// The positions in a list that a fact or a name singles out.
    pub fn named_columns(self, list: Place) -> Vec<Place> {
        let mut places: Vec<Place> = self.limits.names.keys().copied().collect();
        for fact in self.limits.facts() {
            places.extend(fact.quantities().into_iter().map(Quantity::place));
        }
        places.retain(|it| it.column.is_some() && it.any_column() == list.items());
        places.sort();
        places.dedup();
        places
    }

    /// The places that are drawn for the items of one level.
    pub fn cells(self, level: Place) -> Vec<Place> {
        if level.depth == 0 {
            return vec![level];
        }
        let list = level.parent();
        self.columns(list).unwrap_or_else(|| [vec![level], self.named_columns(list)].concat())
    }

    /// Whether it is drawn once for the whole input, and not item by item.
    pub fn is_shared(self, quantity: Quantity) -> bool {
        let place = quantity.place();
        let is_side = quantity.is_length() && place.column.is_none();
        place.depth == 0 || is_side && self.limits.has(place.parent(), &Trait::Rectangle)
    }

    /// Whether its quantities are all at hand at one point of the generator: those that are not
    /// shared must be one, or numbers of one row.
    pub fn can_draw(self, fact: &Fact) -> bool {
        let mut own = fact.quantities();
        own.retain(|&it| !self.is_shared(it));
        own.dedup();
        let is_in_the_row = |it: &Quantity| {
            matches!(it, Quantity::Value(at) if at.column.is_some())
                && it.place().parent() == own[0].place().parent()
        };
        own.len() <= 1 || own.iter().all(is_in_the_row)
    }

    pub fn is(self, list: Place, kind: Graph) -> bool {
        self.limits.has(list, &Trait::Graph(kind))
    }

    pub fn is_graph(self, list: Place) -> bool {
        self.limits.traits(list).iter().any(|it| matches!(it, Trait::Graph(_)))
    }

    pub fn is_tree(self, list: Place) -> bool {
        self.is(list, Graph::Tree) || self.is(list, Graph::BinaryTree)
    }

    pub fn is_connected(self, list: Place) -> bool {
        self.is_tree(list) || self.is(list, Graph::Connected)
    }

    /// The first and the last node, if the list is to be drawn as a graph.
    pub fn graph(self, list: Place) -> Option<(i128, Sum)> {
        if self.is_graph(list) && self.columns(list.items())?.len() >= 2 {
            self.nodes(list)
        } else {
            None
        }
    }

    /// The widest bounds of the first two columns, if they run from 0 or 1 to some count.
    pub fn nodes(self, list: Place) -> Option<(i128, Sum)> {
        let stated = self.stated();
        let spans = Spans::of(&stated);
        let [from, to] = ends(list);
        let first = spans.get(from).0.min(spans.get(to).0);

        for sum in stated {
            for last in [sum.clone() + from, sum + to] {
                let counts = last.quantities();
                let is_count = !counts.is_empty() && counts.iter().all(|&it| self.is_shared(it));
                if is_count && matches!(first, 0 | 1) {
                    return Some((first, last));
                }
            }
        }
        None
    }

    /// Sums that the claims say are never negative.
    pub fn stated(self) -> Vec<Sum> {
        self.limits.facts().flat_map(|fact| self.sums_of(fact)).collect()
    }

    pub fn spans(self) -> Spans {
        Spans::of(&self.stated())
    }

    /// What holds for all the items of a list is repeated for each column that is drawn apart.
    pub fn sums_of(self, fact: &Fact) -> Vec<Sum> {
        let Fact::AtMost(less, more) = fact else { return Vec::new() };
        let sum = more.clone() - less.clone();
        let is_general = |it: &Quantity| it.place().column.is_none() && !self.is_shared(*it);
        let Some(general) = sum.quantities().into_iter().find(is_general) else { return vec![sum] };

        let cells = self.cells(general.place()).into_iter();
        cells.map(|cell| sum.map(&|it| if it == general { general.at(cell) } else { it })).collect()
    }

    /// The span of a value, or of its length, where a trait picks the value whole.
    pub fn picked_span(self, quantity: Quantity) -> Option<Span> {
        let mut numbers = Vec::new();
        match self.picking_trait(quantity.place())? {
            Trait::OneOf(options) => {
                for option in options {
                    numbers.push(option.as_int().unwrap_or(items_of(option).len() as i128));
                }
            }
            Trait::DrawnFrom(sources) => {
                for &source in sources {
                    for cell in self.cells(Place::of(source).items()) {
                        let (least, most) = self.spans().get(quantity.at(cell));
                        numbers.extend([least, most]);
                    }
                }
            }
            _ => numbers.extend(self.evidence.numbers(quantity)),
        }
        Some((*numbers.iter().min()?, *numbers.iter().max()?))
    }

    /// The trait that says which whole values there are to pick from.
    pub fn picking_trait(self, place: Place) -> Option<&'a Trait> {
        let mut traits = self.limits.traits(place).into_iter();
        traits.find(|it| matches!(it, Trait::OneOf(_) | Trait::DrawnFrom(_) | Trait::Pattern(_)))
    }

    /// The shortest of the alphabets that are stated for it.
    pub fn alphabet(self, place: Place) -> Option<&'a str> {
        let alphabets = self.limits.traits(place).into_iter().filter_map(|it| match it {
            Trait::Alphabet(letters) => Some(letters.as_str()),
            _ => None,
        });
        alphabets.min_by_key(|letters| letters.len())
    }
}

/// The two nodes of an edge in a list of edges.
pub fn ends(list: Place) -> [Quantity; 2] {
    [0, 1].map(|index| Quantity::Value(list.items().column(index)))
}
