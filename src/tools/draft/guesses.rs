//! Fills in from the examples what the page left open. Each guess becomes a `TODO`.

use super::evidence::{Evidence, items_of};
use super::formats;
use super::model::{Fact, Graph, Limits, Place, Quantity, Trait};
use super::plan::Layout;
use super::solve::{Spans, is_bounded};
use super::sum::Sum;
use crate::base::message::{Message, message};
use crate::types::shape::Shape;
use crate::types::value::Value;

const USUAL_LENGTH: i128 = 100;
const USUAL_VALUE: i128 = 100;
const MOST_MAP_SYMBOLS: usize = 8;

pub fn complete(limits: &mut Limits, evidence: &Evidence) {
    let mut guesser = Guesser { limits, evidence };
    for parameter in evidence.parameters() {
        guesser.rows(parameter);
        guesser.part_of_another(parameter);
        guesser.strings(parameter);
        guesser.marks(parameter);
    }
    guesser.equal_lengths();
    for parameter in evidence.parameters().filter(|&it| evidence.leaves(it).depth == 2) {
        guesser.graph(parameter);
    }

    let mut quantities = guesser.layout().quantities();
    quantities.sort_by_key(|it| (it.place().depth, matches!(it, Quantity::Value(_))));
    for quantity in quantities {
        guesser.range(quantity);
    }
}

struct Guesser<'a> {
    limits: &'a mut Limits,
    evidence: &'a Evidence<'a>,
}

impl Guesser<'_> {
    fn layout(&self) -> Layout<'_> {
        Layout { limits: self.limits, evidence: self.evidence }
    }

    fn has_upper_bound(&self, quantity: Quantity) -> bool {
        is_bounded(Spans::of(&self.layout().stated()).get(quantity).1)
    }

    /// Unlike `agrees`, it needs an example to go by.
    fn is_borne_out(&self, facts: &[Fact]) -> bool {
        !self.evidence.examples.is_empty() && facts.iter().all(|fact| self.evidence.agrees(fact))
    }

    fn guess(&mut self, about: Quantity, what: Message, facts: impl IntoIterator<Item = Fact>) {
        self.limits.assume(facts);
        if self.limits.guesses.iter().all(|known| *known != (about, what.clone())) {
            self.limits.guesses.push((about, what));
        }
    }

    /// Rows that have one length in every example get one length, which no limit forbids.
    fn rows(&mut self, parameter: Place) {
        let evidence = self.evidence;
        for list in evidence
            .levels(parameter)
            .filter(|&it| evidence.is_list(it) && evidence.has_length(it.items()))
        {
            let row = list.items();
            let rectangle = [Fact::Has(list, Trait::Rectangle)];
            let has_tiny_alphabet = formats::letters(&evidence.values(row)).len() <= 12;
            let is_map = evidence.values(row).len() >= 4
                && has_tiny_alphabet
                && !evidence.numbers(Quantity::Length(row)).contains(&1);
            let is_bound = self.limits.facts().any(|fact| {
                fact.quantities().len() > 1 && fact.quantities().contains(&Quantity::Length(row))
            });
            if evidence.agrees(&rectangle[0]) && (evidence.is_list(row) || is_map || is_bound) {
                self.limits.assume(rectangle);
            }

            let widths = evidence.numbers(Quantity::Length(row));
            if evidence.is_list(row) && !self.has_upper_bound(Quantity::Length(row)) {
                self.width(list, widths.first().copied().filter(|_| widths.len() == 1));
            }
        }
    }

    fn width(&mut self, list: Place, constant: Option<i128>) {
        let width = Quantity::Length(list.items());
        let square = Fact::equal(width.into(), Quantity::Length(list).into());
        match constant {
            Some(number @ 1..=6) if number < 4 || !self.is_borne_out(&square) => {
                self.guess(
                    width,
                    message!("the length of a row", "행의 길이"),
                    Fact::equal(width.into(), number.into()),
                );
            }
            _ if self.is_borne_out(&square) => {
                self.guess(width, message!("that it is square", "정사각형이라는 것"), square)
            }
            _ => {}
        }
    }

    /// Names that all come from another list in every example are taken to do so always.
    fn part_of_another(&mut self, list: Place) {
        let evidence = self.evidence;
        let has_words = evidence.is_text(list.items())
            && evidence.numbers(Quantity::Length(list.items())).last() > Some(&1);
        if !evidence.is_list(list)
            || !has_words
            || self.limits.traits(list.items()).any(|it| !matches!(it, Trait::Alphabet(_)))
        {
            return;
        }

        for source in
            (0..list.parameter).filter(|&at| evidence.shape(Place::of(at)) == evidence.shape(list))
        {
            let is_shorter = Fact::AtMost(
                Quantity::Length(list).into(),
                Quantity::Length(Place::of(source)).into(),
            );
            let once_each = vec![Fact::Has(list, Trait::PartOf(source)), is_shorter];
            let any_times = vec![Fact::Has(list.items(), Trait::DrawnFrom(vec![source]))];
            if let Some(facts) =
                [once_each, any_times].into_iter().find(|facts| self.is_borne_out(facts))
            {
                let what = message!(
                    "that its items come from another list",
                    "원소가 다른 배열에서 온다는 것"
                );
                return self.guess(Quantity::Value(list), what, facts);
            }
        }
    }

    /// What stands once in the map of every example is taken for a start or a goal.
    fn marks(&mut self, grid: Place) {
        let evidence = self.evidence;
        let rows = evidence.values(grid.items());
        let mut marks: Vec<Value> = Vec::new();
        for cell in rows.into_iter().flat_map(items_of) {
            if !marks.contains(&cell) && marks.len() <= MOST_MAP_SYMBOLS {
                marks.push(cell);
            }
        }

        let has_free_cells = self
            .limits
            .traits(evidence.leaves(grid))
            .all(|it| matches!(it, Trait::Alphabet(letters) if letters.is_ascii()));
        let is_flat =
            has_free_cells && (evidence.is_text(grid.items()) || evidence.leaves(grid).depth == 2);
        let is_map = is_flat
            && self.limits.has(grid, &Trait::Rectangle)
            && self.limits.fixed(Quantity::Length(grid.items())).is_none();
        if !is_map || marks.len() > MOST_MAP_SYMBOLS || evidence.examples.len() < 2 {
            return;
        }
        let symbols = marks.len();
        marks.retain(|mark| evidence.agrees(&Fact::Has(grid, Trait::Marks(vec![mark.clone()]))));
        if (1..symbols).contains(&marks.len()) {
            let side = (marks.len() as i128 + 1) / 2;
            let room = [(grid, side.min(2) + i128::from(marks.len() == 2)), (grid.items(), side)];
            let room = room
                .map(|(place, least)| Fact::AtMost(least.into(), Quantity::Length(place).into()));
            let facts = room.into_iter().chain([Fact::Has(grid, Trait::Marks(marks))]);
            self.guess(
                Quantity::Value(grid),
                message!("which cells occur just once", "한 번만 나오는 칸"),
                facts,
            );
        }
    }

    fn strings(&mut self, parameter: Place) {
        let evidence = self.evidence;
        let leaves = evidence.leaves(parameter);
        if !matches!(evidence.shape(leaves), Shape::Text | Shape::Char) {
            return;
        }

        let columns = self.layout().columns(leaves.parent()).filter(|_| leaves.depth > 0);
        for place in columns.unwrap_or(vec![leaves]) {
            let values = evidence.values(place);
            let is_known =
                |it: &Trait| matches!(it, Trait::OneOf(_) | Trait::DrawnFrom(_) | Trait::Clock(_));
            let has_alphabet = self.limits.traits(place).any(|it| matches!(it, Trait::Alphabet(_)));
            if self.limits.traits(place).any(is_known) || self.is_part(parameter) {
                continue;
            }

            let about = Quantity::Value(place);
            if let Some(format) = formats::common(&values).filter(|_| !has_alphabet) {
                self.guess(about, message!("the format", "형식"), [Fact::Has(place, format)]);
            } else if !has_alphabet {
                let alphabet = Trait::Alphabet(formats::alphabet(&values));
                self.guess(
                    about,
                    message!("the letters", "쓰이는 문자"),
                    [Fact::Has(place, alphabet)],
                );
            }
        }
    }

    /// Lists that are as long as each other, or as a number says, in examples of several lengths.
    fn equal_lengths(&mut self) {
        let evidence = self.evidence;
        let lists: Vec<Place> = evidence.parameters().filter(|&it| evidence.is_list(it)).collect();
        let numbers =
            evidence.parameters().filter(|&it| evidence.is_integer(it)).map(Quantity::Value);
        let others: Vec<Quantity> =
            numbers.chain(lists.iter().map(|&it| Quantity::Length(it))).collect();

        for length in lists.into_iter().map(Quantity::Length) {
            for &other in others.iter().filter(|&&other| other != length) {
                let equal = Fact::equal(length.into(), other.into());
                let is_related = self
                    .limits
                    .facts()
                    .any(|it| [length, other].iter().all(|own| it.quantities().contains(own)));
                let is_open = !self.has_upper_bound(length);
                let seen = evidence.numbers(length);
                let spans = Spans::of(&self.layout().stated());
                let is_telling = is_open
                    || seen.len() > 1
                        && seen.last() > Some(&2)
                        && spans.get(length).1 == spans.get(other).1;
                let is_implied = self.is_tied(length) && self.is_tied(other);
                if !is_related && !is_implied && is_telling && self.is_borne_out(&equal) {
                    self.guess(
                        length,
                        message!("that the lengths go together", "길이가 서로 같다는 것"),
                        equal,
                    );
                }
            }
        }
    }

    fn is_part(&self, list: Place) -> bool {
        self.limits.traits(list).any(|it| matches!(it, Trait::PartOf(_)))
    }

    /// Whether the page makes it equal to another quantity.
    fn is_tied(&self, quantity: Quantity) -> bool {
        self.limits.facts().any(|fact| match fact {
            Fact::AtMost(less, more) => {
                less.as_quantity() == Some(quantity) && more.as_quantity().is_some()
            }
            _ => false,
        })
    }

    /// Rows that start with two different numbers up to some count are taken for edges.
    fn graph(&mut self, list: Place) {
        let evidence = self.evidence;
        let ends = [0, 1].map(|index| Quantity::Value(list.items().column(index)));
        let is_said = self.limits.traits(list).any(|it| matches!(it, Trait::Graph(_)));
        let is_narrow = matches!(self.limits.fixed(Quantity::Length(list.items())), Some(2..=4));
        if !is_narrow
            || !evidence.is_integer(ends[0].place())
            || self.layout().nodes(list).is_some()
        {
            return;
        }
        if !is_said && ends.iter().any(|&end| self.has_upper_bound(end)) {
            return;
        }

        let first = i128::from(!ends.iter().any(|&end| evidence.numbers(end).contains(&0)));
        let mut counts: Vec<Sum> = self.counts(list).into_iter().map(Sum::from).collect();
        if self.layout().is_tree(list) {
            counts.push(Sum::from(Quantity::Length(list)) + 1);
        }

        for last in counts.into_iter().map(|count| count + (first - 1)) {
            let within = ends.map(|end| {
                [Fact::AtMost(first.into(), end.into()), Fact::AtMost(end.into(), last.clone())]
            });
            let mut facts = within.concat();
            facts.push(Fact::Has(list, Trait::Graph(Graph::Connected)));
            let reaches_last = ends
                .iter()
                .any(|&end| !evidence.agrees(&Fact::AtMost(Sum::from(end) + 1, last.clone())));

            if self.is_borne_out(&facts)
                && reaches_last
                && self.is_borne_out(&[Fact::Differ(vec![ends[0]], vec![ends[1]])])
            {
                return self.guess(
                    ends[0],
                    message!("how the nodes are numbered", "노드 번호의 범위"),
                    facts,
                );
            }
        }
    }

    /// The numbers and lengths of the other parameters, which may say how many there are of something.
    fn counts(&self, own: Place) -> Vec<Quantity> {
        let evidence = self.evidence;
        let others = evidence.parameters().filter(|it| it.parameter != own.parameter);
        let (numbers, lists): (Vec<_>, Vec<_>) = others.partition(|&it| evidence.is_integer(it));
        let lengths = lists.into_iter().filter(|&it| evidence.has_length(it)).map(Quantity::Length);
        let counts = numbers.into_iter().map(Quantity::Value).chain(lengths);
        counts.filter(|&count| self.has_upper_bound(count)).collect()
    }

    fn range(&mut self, quantity: Quantity) {
        let (least, most) = Spans::of(&self.layout().stated()).get(quantity);
        let seen = self.evidence.numbers(quantity);
        let smallest = seen.first().copied().unwrap_or(1);
        let largest = seen.last().copied().unwrap_or(1);

        let mut facts = Vec::new();
        if !is_bounded(least) {
            facts.push(Fact::AtMost(smallest.min(1).min(most).into(), quantity.into()));
        }
        if !is_bounded(most) {
            facts.push(self.upper_bound(quantity, smallest, largest.max(least)));
        }

        // A length is safe from 1 up, and a formatted string has no length of its own to draw.
        let is_length = matches!(quantity, Quantity::Length(_));
        let is_formatted = self.limits.traits(quantity.place()).any(|it| {
            matches!(it, Trait::OneOf(_) | Trait::DrawnFrom(_) | Trait::Clock(_) | Trait::Format(_))
        });
        let is_formatted =
            is_formatted || quantity.place().depth > 0 && self.is_part(quantity.place().parent());
        if facts.is_empty() || is_length && (is_bounded(most) || is_formatted) {
            self.limits.assume(facts);
        } else if is_length {
            self.guess(quantity, message!("the length", "길이"), facts);
        } else {
            self.guess(quantity, message!("the range", "범위"), facts);
        }
    }

    /// A number that stays below a count in every example is likely a position.
    fn upper_bound(&self, quantity: Quantity, smallest: i128, largest: i128) -> Fact {
        if let Quantity::Length(place) = quantity {
            let usual = if place.depth == 0 { USUAL_LENGTH } else { 10 };
            return Fact::AtMost(quantity.into(), largest.max(usual).into());
        }

        let gap = i128::from(smallest <= 0);
        let counts = self.counts(quantity.place()).into_iter();
        let mut below = counts.map(|count| Fact::AtMost(Sum::from(quantity) + gap, count.into()));
        let constant = Fact::AtMost(
            quantity.into(),
            largest.max(if self.evidence.examples.is_empty() { USUAL_VALUE } else { 10 }).into(),
        );
        below.find(|fact| self.is_borne_out(std::slice::from_ref(fact))).unwrap_or(constant)
    }
}
