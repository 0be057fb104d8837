//! Checks a fact against the types and the examples. A reading that excludes an example is wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::{Evidence, items_of};
use super::sum::Sum;
use super::{Fact, Graph, Order, Place, Quantity, Trait};
use crate::types::value::Value;

impl Evidence<'_> {
    /// Whether the fact makes sense for these types, and no example contradicts it.
    pub fn allows(&self, fact: &Fact) -> bool {
        self.fits_the_types(fact) && self.examples.iter().all(|example| self.holds(fact, example))
    }

    pub fn allows_all(&self, facts: &[Fact]) -> bool {
        facts.iter().all(|fact| self.allows(fact))
    }

    /// Whether there are examples, and they allow all of these.
    pub fn bears_out(&self, facts: &[Fact]) -> bool {
        !self.examples.is_empty() && self.allows_all(facts)
    }

    fn fits_the_types(&self, fact: &Fact) -> bool {
        let quantities = fact.quantities();
        let is_alone = quantities.len() == 1;
        quantities.iter().all(|&quantity| match (fact, quantity) {
            (Fact::Has(place, it), _) => self.may_have(*place, it),
            (_, Quantity::Length(place)) => self.has_length(place),
            (Fact::AtMost(..), Quantity::Value(place)) if is_alone => self.is_number(place),
            (Fact::Differ(..), Quantity::Value(place)) if self.is_text(place) => !is_alone,
            (_, Quantity::Value(place)) => self.is_integer(place),
        })
    }

    fn may_have(&self, place: Place, wanted: &Trait) -> bool {
        let is_list_of_it = |&at: &usize| {
            let list = Place::of(at);
            at < place.parameter
                && self.is_list(list)
                && self.shape(list.items()) == self.shape(place)
        };
        match wanted {
            Trait::Alphabet(_) => self.has_letters(place),
            Trait::OneOf(_) => !self.is_list(place),
            Trait::DrawnFrom(sources) => place.depth > 0 && sources.iter().all(is_list_of_it),
            Trait::Outside(source) => is_list_of_it(source),
            Trait::NoLeadingZero | Trait::Pattern(_) => self.is_text(place),
            Trait::Sorted(_, Some(at)) => self.is_integer(place.items().column(*at)),
            Trait::Distinct | Trait::Contains(_) | Trait::Sorted(..) => self.has_length(place),
            Trait::Graph(_) => self.may_be_edges(place),
            _ => self.has_rows(place),
        }
    }

    fn holds(&self, fact: &Fact, example: &[Value]) -> bool {
        if let Fact::Has(place, it) = fact {
            return self.values_in(example, *place).iter().all(|value| has(value, it, example));
        }

        // Row by row, where a quantity with one value stands for itself in each.
        let mut columns = BTreeMap::new();
        for quantity in fact.quantities() {
            columns.insert(quantity, self.numbers_in(example, quantity));
        }
        if columns.values().any(Vec::is_empty) {
            return true;
        }
        (0..columns.values().map(Vec::len).max().unwrap_or(1)).all(|row| {
            let number = |quantity| columns[&quantity][row % columns[&quantity].len()];
            let value = |sum: &Sum| sum.span(&|it| (number(it), number(it))).0;
            match fact {
                Fact::AtMost(less, more) => value(less) <= value(more),
                Fact::Differ(one, other) => {
                    one.iter().zip(other).any(|(a, b)| value(a) != value(b))
                }
                Fact::Multiple(it, step) => number(*it).checked_rem(value(step)) == Some(0),
                Fact::Has(..) => true,
            }
        })
    }
}

fn has(value: &Value, wanted: &Trait, example: &[Value]) -> bool {
    let text = value.as_text().unwrap_or_default();
    let items = items_of(value);
    let rows: Vec<Vec<Value>> = items.iter().map(items_of).collect();
    let column = |at: usize| rows.iter().filter_map(|row| row.get(at).cloned()).collect::<Vec<_>>();
    let is_in = |&at: &usize| example[at].as_list().is_some_and(|list| list.contains(value));

    match wanted {
        Trait::Alphabet(letters) => text.chars().all(|it| letters.contains(it)),
        Trait::OneOf(options) => options.contains(value),
        Trait::DrawnFrom(sources) => sources.iter().any(is_in),
        Trait::Outside(source) => !is_in(source),
        Trait::NoLeadingZero => text == "0" || !text.starts_with('0'),
        Trait::Distinct => are_distinct(&items),
        Trait::Contains(item) => items.contains(item),
        Trait::Sorted(order, None) => is_sorted(&items, *order),
        Trait::Sorted(order, Some(at)) => is_sorted(&column(*at), *order),
        Trait::DistinctIn(at) => are_distinct(&column(*at)),
        Trait::Rectangle => rows.iter().all(|row| row.len() == rows[0].len()),
        Trait::Graph(kind) => is_graph(&rows, *kind),
        // A map is made from the examples, and a pattern from them or from a plain format.
        Trait::Pattern(_) | Trait::Map(_) => true,
    }
}

fn are_distinct(items: &[Value]) -> bool {
    items.iter().map(Value::to_string).collect::<BTreeSet<_>>().len() == items.len()
}

fn is_sorted(items: &[Value], order: Order) -> bool {
    let mut keys: Vec<_> = items.iter().map(|it| (it.as_int(), it.as_text())).collect();
    if order == Order::Descending {
        keys.reverse();
    }
    keys.is_sorted()
}

fn is_graph(rows: &[Vec<Value>], kind: Graph) -> bool {
    let mut edges = BTreeSet::new();
    for row in rows {
        let [Value::Int(a), Value::Int(b), ..] = row[..] else { return false };
        edges.insert([a.0.min(b.0), a.0.max(b.0)]);
    }
    let nodes: BTreeSet<i128> = edges.iter().flatten().copied().collect();

    let mut reached: BTreeSet<i128> = nodes.first().copied().into_iter().collect();
    while let Some(edge) = edges.iter().find(|[a, b]| reached.contains(a) != reached.contains(b)) {
        reached.extend(edge);
    }
    match kind {
        Graph::Tree | Graph::BinaryTree => reached == nodes && rows.len() == nodes.len().max(1) - 1,
        Graph::Connected => reached == nodes,
        Graph::Acyclic => true,
    }
}
