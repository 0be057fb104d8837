//! Guesses about lists of rows: rectangles, maps and graphs.

use super::Guesser;
use crate::base::message::message;
use crate::tools::draft::model::evidence::items_of;
use crate::tools::draft::model::layout::ends;
use crate::tools::draft::model::sum::Sum;
use crate::tools::draft::model::{Fact, Graph, Place, Quantity, Trait};
use crate::types::value::Value;

const WIDEST_RECORD: i128 = 6;
const MOST_SYMBOLS: usize = 8;

impl Guesser<'_> {
    /// Rows that have one length in every example get one length, which no limit forbids.
    pub(super) fn rectangle(&mut self, list: Place) {
        let evidence = self.evidence;
        let width = Quantity::Length(list.items());
        let rectangle = vec![Fact::Has(list, Trait::Rectangle)];
        let has_columns = !self.layout().named_columns(list).is_empty();
        if !evidence.allows(&rectangle[0]) || has_columns || self.layout().is_shared(width) {
            return;
        }

        let is_related =
            self.limits.facts().map(Fact::quantities).any(|it| it.len() > 1 && it.contains(&width));
        let are_many = evidence.values(list.items()).len() >= 6;
        if evidence.is_list(list.items()) || evidence.is_map(list) || is_related || are_many {
            self.limits.assume(rectangle);
        }
    }

    pub(super) fn width(&mut self, list: Place) {
        let width = Quantity::Length(list.items());
        let is_picked = self.layout().picking_trait(list.items()).is_some();
        if self.has_upper_bound(width) || !self.layout().is_shared(width) || is_picked {
            return;
        }

        let seen = self.evidence.numbers(width);
        let names = self.limits.names.keys().filter(|it| it.parent() == list.items()).count();
        if names > 1 && seen.iter().eq([&(names as i128)]) {
            return self.limits.assume(Fact::equal(width, names as i128));
        }

        let mut facts = Fact::equal(width, Quantity::Length(list));
        if seen.last() <= Some(&3) || !self.evidence.bears_out(&facts) {
            let Some(&only @ 1..=WIDEST_RECORD) = seen.first().filter(|_| seen.len() == 1) else {
                return;
            };
            facts = Fact::equal(width, only);
        }
        self.guess(list, message!("the length of a row", "행의 길이"), facts);
    }

    /// The different cells of a grid in the examples, the most frequent first.
    pub(super) fn symbols(&self, grid: Place) -> Vec<Value> {
        let cells: Vec<Value> =
            self.evidence.values(grid.items()).iter().flat_map(items_of).collect();
        let mut symbols = Vec::new();
        for cell in &cells {
            if !symbols.contains(cell) && symbols.len() <= MOST_SYMBOLS {
                symbols.push(cell.clone());
            }
        }
        symbols.sort_by_key(|symbol| cells.iter().filter(|&it| it != symbol).count());
        symbols
    }

    /// A rectangle of two kinds of cell is a map. What stands once in the map of every example is
    /// taken for a start or a goal.
    pub(super) fn map(&mut self, grid: Place) {
        let (evidence, layout) = (self.evidence, self.layout());
        let cell = evidence.leaves(grid);
        let is_table = cell.depth == 2 && evidence.is_integer(cell) && layout.cells(cell) == [cell];
        let is_plain = self.limits.traits(grid).iter().all(|&it| *it == Trait::Rectangle);
        let is_free =
            layout.picking_trait(cell).is_none() && self.limits.has(grid, &Trait::Rectangle);
        if !(is_table || evidence.is_map(grid)) || !is_plain || !is_free {
            return;
        }

        let is_once = |symbol: &Value| {
            evidence.examples.iter().all(|example| {
                let rows = evidence.values_in(example, grid.items());
                rows.iter().flat_map(items_of).filter(|it| it == symbol).count() == 1
            })
        };
        let (marks, ground): (Vec<_>, Vec<_>) = self.symbols(grid).into_iter().partition(is_once);
        let (least, most) = layout.spans().get(Quantity::Value(cell));
        let kinds = layout.alphabet(cell).map_or(most - least + 1, |it| it.len() as i128);
        if ground.len() < 2 || is_table && kinds > MOST_SYMBOLS as i128 {
            return;
        }

        let mut facts = vec![Fact::Has(grid, Trait::Map([&ground[..2], &marks].concat()))];
        if !marks.is_empty() {
            let rows = marks.len().isqrt();
            let columns = marks.len().div_ceil(rows);
            facts.push(Fact::at_most(rows as i128, Quantity::Length(grid)));
            facts.push(Fact::at_most(columns as i128, Quantity::Length(grid.items())));
            self.guess(grid, message!("which cells occur just once", "한 번만 나오는 칸"), facts);
        } else if kinds == 2 {
            self.limits.assume(facts);
        }
    }

    /// Rows that start with two different numbers up to some count are taken for edges.
    pub(super) fn graph(&mut self, list: Place) {
        let evidence = self.evidence;
        let [from, to] = ends(list);
        let is_record = !self.limits.equals(Quantity::Length(list.items())).is_empty();
        let has_no_loops = [Fact::Differ(vec![from.into()], vec![to.into()])];
        if !evidence.may_be_edges(list) || !is_record || !evidence.bears_out(&has_no_loops) {
            return;
        }

        let is_said = self.layout().is_graph(list);
        if self.layout().nodes(list).is_none() && (is_said || !self.has_upper_bound(from)) {
            self.node_numbers(list);
        }
        let Some((first, last)) = self.layout().nodes(list) else { return };

        let reaches_all = evidence.examples.iter().all(|example| {
            let numbers = |quantity| evidence.numbers_in(example, quantity);
            let count = |it| numbers(it).first().map_or((0, 0), |&it| (it, it));
            let nodes = [numbers(from), numbers(to)].concat();
            (first..=last.span(&count).0).all(|node| nodes.contains(&node))
        });
        let connected = Fact::Has(list, Trait::Graph(Graph::Connected));
        let tree = Fact::Has(list, Trait::Graph(Graph::Tree));

        let is_telling = reaches_all && evidence.numbers(Quantity::Length(list)).last() > Some(&1);
        if is_telling && evidence.allows(&connected) && !self.layout().is_connected(list) {
            let is_tied = !self.limits.equals(Quantity::Length(list)).is_empty();
            let fact = if is_tied && evidence.allows(&tree) { tree } else { connected };
            let what = message!("that the graph is connected", "그래프가 연결되어 있다는 것");
            self.guess(list, what, [vec![fact], has_no_loops.into()].concat());
        }
    }

    fn node_numbers(&mut self, list: Place) {
        let evidence = self.evidence;
        let first = i128::from(!ends(list).iter().any(|&end| evidence.numbers(end).contains(&0)));
        let mut counts: Vec<Sum> = self.counts(list).into_iter().map(Sum::from).collect();
        if self.layout().is_tree(list) {
            counts.push(Sum::from(Quantity::Length(list)) + 1);
        }
        for last in counts.into_iter().map(|count| count + (first - 1)) {
            let facts = numbered(list, first, last.clone());
            if evidence.bears_out(&facts) && !evidence.allows_all(&numbered(list, first, last - 1))
            {
                let what = message!("how the nodes are numbered", "노드 번호의 범위");
                return self.guess(list, what, facts);
            }
        }
    }
}

fn numbered(list: Place, first: i128, last: Sum) -> Vec<Fact> {
    ends(list).map(|end| Fact::between(first, end, last.clone())).concat()
}
