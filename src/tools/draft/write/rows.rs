//! Code for rows whose columns differ, for the edges of a graph, and for maps.

use super::Writer;
use super::code::{Code, block, literal};
use crate::tools::draft::model::layout::ends;
use crate::tools::draft::model::sum::Sum;
use crate::tools::draft::model::{Fact, Graph, Place, Quantity, Trait};
use crate::types::shape::Shape;

impl Writer<'_> {
    pub(super) fn row_of(&self, columns: &[Place]) -> String {
        let names: Vec<String> = columns.iter().map(|&it| self.name(Quantity::Value(it))).collect();
        format!("vec![{}]", names.join(", "))
    }

    /// In the plan's order, since one column may bound another.
    pub(super) fn define_columns(&mut self, columns: &[Place], random: &str) -> Vec<String> {
        let mut columns = columns.to_vec();
        columns.sort_by_key(|&column| self.plan.order.iter().position(|it| it.place() == column));

        let mut statements = Vec::new();
        for column in columns {
            match self.distinct_column(column) {
                Some(statement) => statements.push(statement),
                None => statements.extend(self.define(Quantity::Value(column), random)),
            }
        }
        statements
    }

    /// A column with no repeats is drawn ahead, for all the rows.
    fn distinct_column(&mut self, column: Place) -> Option<String> {
        let (quantity, list) = (Quantity::Value(column), Place::of(column.parameter));
        let is_free = self.plan.bounded_by(quantity).iter().all(|&it| self.layout.is_shared(it));
        let can_draw = self.is_plain_integer(quantity) && is_free && !self.must_vary;
        if !can_draw || !self.keep(list, &Trait::DistinctIn(column.column?)) {
            return None;
        }

        let (name, all) = (self.name(quantity), self.name_for(column, "values"));
        let (length, range) = (self.name(Quantity::Length(list)), self.range(quantity));
        let random = self.random();
        self.statements.push(format!("let mut {all} = {random}.distinct({length}, {range});"));
        self.defined.push(quantity);
        Some(format!("let {name}: {} = {all}.pop().unwrap();", self.evidence.shape(column)))
    }

    pub(super) fn edges(&mut self, list: Place) -> Option<Code> {
        let (first, last) = self.layout.graph(list)?;
        let columns = self.layout.columns(list.items())?;
        let [from, to] = ends(list);
        let has = |kind| self.layout.is(list, kind);

        // Where no example has two edges to one node, an edge may mean a parent and its child.
        let is_rooted = self.layout.is_tree(list)
            && self.evidence.allows(&Fact::Has(list, Trait::DistinctIn(1)));
        let rises = |sum: &Sum| (sum.clone() - to + from).as_number().is_some_and(|it| it <= 0);
        let is_rising = self.layout.stated().iter().any(rises) || has(Graph::Acyclic) && !is_rooted;

        let (random, length) = (self.random(), self.name(Quantity::Length(list)));
        let nodes = self.sum_in(&(last.clone() + (1 - first)), &Shape::USIZE);
        let graph = match is_rooted {
            _ if has(Graph::BinaryTree) => format!("{random}.binary_tree({nodes})"),
            true => format!("{random}.tree({nodes})"),
            false => format!("{random}.graph({nodes}, {length})"),
        };

        // Turning an edge round would make a child the parent.
        for it in self.limits.traits(list).into_iter().filter(|_| !(is_rooted && is_rising)) {
            if matches!(it, Trait::Graph(_) | Trait::Distinct) {
                self.keep(list, it);
            }
        }
        self.kept.push(Fact::Differ(vec![from.into()], vec![to.into()]));
        self.doubt_bounds_of_ends(list, first, last, is_rooted, is_rising);

        let (a, b) = (self.name(from), self.name(to));
        let cast = format!("as {}{}", self.type_of(from), if first == 1 { " + 1" } else { "" });
        let mut body = vec![match is_rising {
            true => format!("let ({a}, {b}) = ({a}.min({b}) {cast}, {a}.max({b}) {cast});"),
            false => format!("let ({a}, {b}) = ({a} {cast}, {b} {cast});"),
        }];
        self.defined.extend([from, to]);
        self.must_vary = true;
        body.extend(self.define_columns(&columns[2..], &random));
        self.must_vary = false;

        let name = self.name(Quantity::Value(list));
        body.push(format!("{name}.push({});", self.row_of(&columns)));
        let mut code = Code::from("Vec::new()".to_owned());
        code = code.then(&name, format!("for ({a}, {b}) in {graph} {}", block(&body)));
        if !self.layout.is_connected(list) {
            code = code.then(&name, format!("{name}.truncate({length});"));
        }
        Some(code)
    }

    /// The graph sets both ends, so their bounds must follow from what it is sure to keep.
    fn doubt_bounds_of_ends(
        &mut self,
        list: Place,
        first: i128,
        last: Sum,
        is_rooted: bool,
        is_rising: bool,
    ) {
        let [from, to] = ends(list);
        let mut sure = vec![Sum::from(from) - first, last.clone() - from, last - to];
        sure.push(Sum::from(to) - first - i128::from(is_rooted || is_rising));
        sure.extend(is_rising.then(|| Sum::from(to) - from - 1));

        let plan = self.plan;
        let is_spare = |rest: Sum| {
            let is_about_ends = rest.quantities().iter().any(|it| [from, to].contains(it));
            !is_about_ends && rest.span(&|it| plan.bounds[&it].span).0 >= 0
        };
        for end in [from, to] {
            self.doubt_bounds(end.place(), &|sum| {
                sure.iter().any(|it| is_spare(sum.clone() - it.clone()))
            });
        }
    }

    /// Its cells come from the examples, so they keep any limit that is the same for all inputs.
    pub(super) fn map(&mut self, grid: Place) -> Option<Code> {
        let map = self.limits.traits(grid).into_iter().find(|it| matches!(it, Trait::Map(_)));
        let Some(Trait::Map(cells)) = map else { return None };
        let cell = self.evidence.leaves(grid);
        if !self.plan.bounded_by(Quantity::Value(cell)).is_empty() {
            return None;
        }

        let is_text = self.evidence.is_text(cell);
        let shape = if is_text { &Shape::Char } else { self.evidence.shape(cell) };
        let cells: Vec<String> = cells.iter().map(|cell| literal(cell, shape)).collect();
        let (ground, marks) = (cells[..2].join(", "), cells[2..].join(", "));
        let [rows, columns] = [grid, grid.items()].map(|it| self.name(Quantity::Length(it)));
        let call = format!("grid({rows}, {columns}, {ground}, &[{marks}])");
        if !is_text {
            return Some(format!("{}.{call}", self.random()).into());
        }

        self.keep(cell, &Trait::Alphabet(self.layout.alphabet(cell)?.into()));
        let cells = self.choose_ahead(grid, "cells", call);
        Some(format!("{cells}.into_iter().map(String::from_iter).collect()").into())
    }
}
