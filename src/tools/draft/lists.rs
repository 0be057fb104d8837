//! The code that draws lists: of numbers, of rows with their own columns, and of edges.

use super::code::{Code, indented, literal};
use super::helpers::Helper;
use super::model::{Fact, Graph, Place, Quantity, Trait};
use super::sum::Sum;
use super::writer::Writer;
use crate::base::text::Joined;
use crate::types::shape::Shape;

impl Writer<'_> {
    pub fn list(&mut self, place: Place) -> Code {
        if let Some(columns) = self.speller.layout.columns(place) {
            return self.row(&columns, Code::default());
        }
        let name = match place.depth {
            0 => self.speller.name(Quantity::Value(place)),
            _ => self.speller.unused("row".into()),
        };
        self.keep_all(place, |it| *it == Trait::Rectangle);

        let (statements, length) = self.length(place);
        if let Some(&Trait::PartOf(source)) = self.keep(place, |it| matches!(it, Trait::PartOf(_)))
        {
            let limits = self.limits;
            self.keep_all(place.items(), |it| limits.has(Place::of(source).items(), it));
            let copy = Code::from(format!(
                "{}.clone()",
                self.speller.name(Quantity::Value(Place::of(source)))
            ));
            return copy.then(
                &name,
                format!("{}.shuffle(&mut {name});\n{name}.truncate({length});", self.random),
            );
        }

        let mut code = match self
            .speller
            .layout
            .nodes(place)
            .filter(|_| self.speller.layout.is_graph(place))
        {
            Some((first, last)) => self.edges(place, &length, first, last),
            None => self.items(place, &length),
        };
        code.statements.splice(..0, statements);

        code = self.with_promised_items(code, place, &name, &length);
        code = self.with_marks(code, place, &name, &length);
        self.in_order(code, place, &name)
    }

    fn items(&mut self, place: Place, length: &str) -> Code {
        let random = self.random.clone();
        let item = place.items();
        let shape = self.evidence.shape(item);
        let is_distinct =
            !shape.has_floats() && self.keep(place, |it| *it == Trait::Distinct).is_some();

        let is_plain_number =
            self.evidence.is_integer(item) && self.limits.traits(item).next().is_none();
        if is_plain_number && (is_distinct || place.depth == 0) {
            let helper =
                self.call(if is_distinct { Helper::Distinct } else { Helper::List }, shape);
            return format!(
                "{helper}({random}, {length}, {})",
                self.speller.range(Quantity::Value(item))
            )
            .into();
        }

        let had_to_vary = self.must_vary;
        self.must_vary |= is_distinct;
        let closure = format!("|{random}| {}", self.value(item).block());
        self.must_vary = had_to_vary;

        if is_distinct {
            format!("{}({random}, {length}, {closure})", self.call(Helper::Different, shape)).into()
        } else {
            format!("{random}.vec({length}, {closure})").into()
        }
    }

    /// `list[0] = 1`, and a value that must occur somewhere.
    fn with_promised_items(
        &mut self,
        mut code: Code,
        place: Place,
        name: &str,
        length: &str,
    ) -> Code {
        // Either could undo an order, or repeat an item, and then stays a doubt.
        if self
            .limits
            .traits(place)
            .any(|it| matches!(it, Trait::Distinct | Trait::Ascending | Trait::Descending))
        {
            self.doubt(|fact| {
                fact.quantities()
                    .iter()
                    .any(|it| it.place().column.is_some() && it.place().parent() == place)
            });
            return code;
        }

        let shape = self.evidence.shape(place.items());
        if let Some(Trait::Contains(item)) = self.keep(place, |it| matches!(it, Trait::Contains(_)))
        {
            let item = literal(item, shape) + if *shape == Shape::Text { ".into()" } else { "" };
            code =
                code.then(name, format!("{name}[{}.int(0..={length} - 1)] = {item};", self.random));
        }
        for pinned in self.speller.layout.named_columns(place) {
            let index = pinned.column.unwrap_or_default();
            let change = format!("{name}[{index}] = {};", self.value(pinned).block());
            code = code.then(name, change);
        }
        code
    }

    fn with_marks(&mut self, code: Code, grid: Place, name: &str, height: &str) -> Code {
        let Some(Trait::Marks(marks)) = self.keep(grid, |it| matches!(it, Trait::Marks(_))) else {
            return code;
        };
        let (_, width) = self.length(grid.items());
        let shape = self.evidence.shape(self.evidence.leaves(grid));
        let marks: Vec<String> = marks.iter().map(|mark| literal(mark, shape)).collect();

        let [at, mark] = ["at", "mark"].map(|it| self.speller.unused(it.into()));
        let put = match self.evidence.is_text(grid.items()) {
            true => format!(
                "{name}[{at} / {width}].replace_range({at} % {width}..={at} % {width}, {mark});"
            ),
            false if *shape == Shape::Text => {
                format!("{name}[{at} / {width}][{at} % {width}] = {mark}.into();")
            }
            false => format!("{name}[{at} / {width}][{at} % {width}] = {mark};"),
        };
        let helper = self.call(Helper::Distinct, &Shape::USIZE);
        let cells =
            format!("{helper}({}, {}, 0..={height} * {width} - 1)", self.random, marks.len());
        code.then(
            name,
            format!(
                "for ({at}, {mark}) in {cells}.into_iter().zip([{}]) {{\n    {put}\n}}",
                Joined(&marks)
            ),
        )
    }

    fn in_order(&mut self, mut code: Code, place: Place, name: &str) -> Code {
        if self.evidence.shape(place).has_floats() {
            return code;
        }
        let columns = self.speller.layout.columns(place.items()).unwrap_or_default();
        for key in [place].into_iter().chain(columns) {
            let Some(order) =
                self.keep(key, |it| matches!(it, Trait::Ascending | Trait::Descending))
            else {
                continue;
            };
            let sort = match (key.column, order) {
                (None, Trait::Ascending) => "sort()".into(),
                (None, _) => "sort_by(|a, b| b.cmp(a))".into(),
                (Some(at), Trait::Ascending) => {
                    format!("sort_by(|a, b| Ord::cmp(&a[{at}], &b[{at}]))")
                }
                (Some(at), _) => format!("sort_by(|a, b| Ord::cmp(&b[{at}], &a[{at}]))"),
            };
            code = code.then(name, format!("{name}.{sort};"));
            break;
        }
        code
    }

    /// Draws the columns that `code` does not have yet, each after those that bound it.
    fn row(&mut self, columns: &[Place], mut code: Code) -> Code {
        let drawn = code.statements.len();
        let is_edge = drawn > 0;
        let clashes =
            if is_edge { Vec::new() } else { self.clashes(|place| columns.contains(&place)) };
        let had_to_vary = self.must_vary;
        self.must_vary |= !clashes.is_empty();

        let mut ordered = columns[if is_edge { 2 } else { 0 }..].to_vec();
        ordered.sort_by_key(|&column| {
            self.speller.plan.order.iter().position(|it| it.place() == column)
        });
        for column in ordered {
            let name = self.speller.name(Quantity::Value(column));
            let Code { statements, value } = self.column(column);
            code.statements.extend(statements);
            code.statements.push(format!("let {name}: {} = {value};", self.evidence.shape(column)));
        }
        self.must_vary = had_to_vary;

        let names: Vec<String> =
            columns.iter().map(|&it| self.speller.name(Quantity::Value(it))).collect();
        code.value = format!("vec![{}]", Joined(&names));
        if clashes.is_empty() {
            return code;
        }
        code.statements.push(format!(
            "if {} {{\n    break {};\n}}",
            clashes.join(" && "),
            code.value
        ));
        format!("loop {{\n{}\n}}", indented(&code.statements)).into()
    }

    /// A column of different numbers is drawn whole, ahead of its rows.
    fn column(&mut self, column: Place) -> Code {
        let quantity = Quantity::Value(column);
        let is_free = self.speller.plan.bounds.get(&quantity).is_some_and(|bounds| {
            let named = bounds.lows.iter().chain(&bounds.highs).flat_map(|it| it.quantities());
            named.into_iter().all(|it| self.speller.layout.is_shared(it))
        });
        let can_be_ahead =
            is_free && column.depth == 2 && !self.must_vary && self.evidence.is_integer(column);
        if !can_be_ahead || self.keep(column, |it| *it == Trait::Distinct).is_none() {
            return self.value(column);
        }

        let helper = self.call(Helper::Distinct, self.evidence.shape(column));
        let length = self.speller.name(Quantity::Length(Place::of(column.parameter)));
        let name = self.speller.name_for(column, "all");
        let range = self.speller.range(quantity);
        self.hoisted.push(format!(
            "let mut {name} = {helper}({}, {length}, {range}).into_iter();",
            self.random
        ));
        format!("{name}.next().unwrap()").into()
    }

    fn edges(&mut self, place: Place, length: &str, first: i128, last: Sum) -> Code {
        let layout = self.speller.layout;
        let random = self.random.clone();
        let columns = layout.columns(place.items()).unwrap_or_default();
        let ends = [columns[0], columns[1]].map(Quantity::Value);
        let [from, to] = ends.map(|end| self.speller.name(end));

        let is = |kind| self.limits.has(place, &Trait::Graph(kind));
        let is_parallel = is(Graph::Parallel) && !layout.is_tree(place);
        let kind = if is(Graph::BinaryTree) {
            "binary"
        } else if is_parallel {
            "parallel"
        } else {
            "simple"
        };
        let row = self.ends_of_edge(place, ends, first);

        self.keep_all(place, |it| matches!(it, Trait::Graph(_)));
        self.keep_fact(|fact| {
            matches!(fact, Fact::Differ(..)) && fact.quantities().iter().all(|it| ends.contains(it))
        });

        let nodes = self.speller.extreme(&[last + (1 - first)], "min", &Shape::USIZE);
        let pairs = self.speller.name_for(place, "ends");
        let helper = self.call(Helper::Edges, &Shape::I32);
        let rows = format!(
            "{pairs}.into_iter().map(|({from}, {to})| {})",
            self.row(&columns, row).block()
        );

        let statements =
            vec![format!("let {pairs} = {helper}({random}, {nodes}, {length}, {kind:?});")];
        let code = Code { statements, value: format!("{rows}.collect::<Vec<_>>()") };
        if self.keep(place, |it| *it == Trait::Distinct).is_none() || !is_parallel {
            return code;
        }
        let name = self.speller.name(Quantity::Value(place));
        let seen = self.speller.unused("seen".into());
        code.then(&name, format!(
            "let mut {seen} = std::collections::HashSet::new();\n\
             {name}.retain(|row| {seen}.insert((row[0].min(row[1]), row[0].max(row[1]), row[2..].to_vec())));"
        ))
    }

    /// Turns the helper's pair of nodes into the page's: in its direction, type and numbering.
    fn ends_of_edge(&self, place: Place, ends: [Quantity; 2], first: i128) -> Code {
        let random = &self.random;
        let [from, to] = ends.map(|end| self.speller.name(end));
        let rising = Fact::AtMost(Sum::from(ends[0]) + 1, ends[1].into());
        let is_acyclic = self.limits.has(place, &Trait::Graph(Graph::Acyclic));

        let mut row = Code::default();
        if self.limits.facts().any(|it| *it == rising) {
            let sorted = format!("({from}.min({to}), {from}.max({to}))");
            row.statements.push(format!("let ({from}, {to}) = {sorted};"));
        } else if !is_acyclic && !self.speller.layout.is_tree(place) {
            let either_way = format!("{random}.pick(&[({from}, {to}), ({to}, {from})])");
            row.statements.push(format!("let ({from}, {to}) = {either_way};"));
        }

        let shape = self.evidence.shape(ends[0].place());
        let offset = if first == 0 { "" } else { " + 1" };
        for end in [&from, &to] {
            row.statements.push(format!("let {end} = {end} as {shape}{offset};"));
        }
        row
    }
}
