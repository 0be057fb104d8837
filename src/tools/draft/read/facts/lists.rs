//! Facts about lists: distinct and sorted items, rows, grids and graphs.

use super::Facts;
use crate::tools::draft::model::{Fact, Graph, Order, Place, Quantity, Trait};
use crate::tools::draft::read::phrase::Phrase;

/// `v는`, `v의 원소는` and `v에는` all speak of the items of `v`.
fn list_of(phrase: &Phrase, subject: Quantity) -> Place {
    let place = subject.place();
    if place.depth > 0 && !phrase.evidence.is_list(place) { place.parent() } else { place }
}

pub fn distinct(phrase: &Phrase, subject: Quantity) -> Facts {
    let place = subject.place();
    let table = Place::of(place.parameter);
    let fact = match (place.column, phrase.evidence.leaves(place).depth) {
        (Some(at), 2) if phrase.subjects.len() == 1 => Fact::Has(table, Trait::DistinctIn(at)),
        (None, 0 | 1) => Fact::Has(list_of(phrase, subject), Trait::Distinct),
        // In a wider table, it may as well be the cells that differ.
        (None, 2) if place.depth < 2 && phrase.evidence.may_be_edges(table) => {
            Fact::Has(table, Trait::Distinct)
        }
        _ => return None,
    };
    Some(vec![fact])
}

/// Single values differ from each other. Lists have distinct items, and none in common.
pub fn different(phrase: &Phrase, subject: Quantity) -> Facts {
    let earlier = phrase.subjects.iter().take_while(|&&it| it != subject);
    let leaves = phrase.evidence.leaves(subject.place());
    let mut facts = Vec::new();

    if phrase.subjects.len() > 1
        && (subject.is_length() || leaves.depth == 0 || leaves.column.is_some())
    {
        facts.extend(earlier.map(|&it| Fact::Differ(vec![it.into()], vec![subject.into()])));
    } else {
        facts =
            distinct(phrase, subject).filter(|_| !subject.is_length() && !phrase.says("같지"))?;
        facts.extend(earlier.map(|it| Fact::Has(leaves, Trait::Outside(it.place().parameter))));
    }
    if phrase.says("자연수") {
        facts.extend(super::natural(phrase, subject)?);
    }
    Some(facts)
}

/// The phrase has its own word for what is not repeated, such as `같은 이름이`.
pub fn no_repeats(phrase: &Phrase, subject: Quantity) -> Facts {
    let place = subject.place();
    let leaves = phrase.evidence.leaves(place);
    if leaves.depth == 2 && place.column.is_none() {
        let rows = Fact::Has(Place::of(place.parameter), Trait::Distinct);
        return phrase.says("행 튜플 간선 좌표 정보").then(|| vec![rows]);
    }

    // Of a string in a list, the word may mean its letters, the strings, or both.
    let mut facts = distinct(phrase, subject)?;
    let letters = Fact::Has(leaves, Trait::Distinct);
    if place.depth > 0 && phrase.evidence.is_text(place) && !phrase.says("원소 단어 문자열 값")
    {
        facts.push(letters);
        facts.retain(|fact| phrase.evidence.allows(fact));
    }
    (!facts.is_empty()).then_some(facts)
}

pub fn by_indices(phrase: &Phrase) -> Facts {
    let [one, other] = phrase.things()[..] else { return None };
    distinct(phrase, one).filter(|_| one == other && one.place().depth == 1)
}

pub fn permutation(phrase: &Phrase, subject: Quantity) -> Facts {
    let list = list_of(phrase, subject);
    let [first, last] = <[_; 2]>::try_from(phrase.terms()).ok()?;
    let count = Fact::equal(Quantity::Length(list), last.clone() - first.clone() + 1);
    let range = Fact::between(first, Quantity::Value(list.items()), last);
    Some([count, range, vec![Fact::Has(list, Trait::Distinct)]].concat())
}

pub fn sorted(phrase: &Phrase, subject: Quantity) -> Facts {
    let is_descending = phrase.says("내림차순 descending") != phrase.says("비");
    let order = if is_descending { Order::Descending } else { Order::Ascending };
    let key = phrase.things().pop().unwrap_or(subject).place();
    let (list, column) = match (key.column, phrase.evidence.leaves(key).depth) {
        (Some(column), 2) => (Place::of(key.parameter), Some(column)),
        (None, 0 | 1) if phrase.things().is_empty() => (list_of(phrase, subject), None),
        _ => return None,
    };
    Some(vec![Fact::Has(list, Trait::Sorted(order, column))])
}

/// `[a, b]`, whose names have become the columns that they were learnt for.
pub fn columns(phrase: &Phrase) -> Facts {
    let columns = phrase.things();
    let row = columns.first()?.place().parent();
    let are_in_order = (0..columns.len()).all(|at| columns[at].place() == row.column(at));
    let is_the_subject = phrase.subjects.iter().all(|it| it.place().parameter == row.parameter);
    (are_in_order && is_the_subject)
        .then(|| Fact::equal(Quantity::Length(row), columns.len() as i128))
}

pub fn sides(phrase: &Phrase, subject: Quantity) -> Facts {
    let grid = subject.place();
    let [height, width] = <[_; 2]>::try_from(phrase.terms()).ok()?;
    let facts = [
        Fact::equal(Quantity::Length(grid), height),
        Fact::equal(Quantity::Length(grid.items()), width),
        vec![Fact::Has(grid, Trait::Rectangle)],
    ];
    Some(facts.concat())
}

pub fn square(_: &Phrase, subject: Quantity) -> Facts {
    let grid = subject.place();
    let mut facts = Fact::equal(Quantity::Length(grid.items()), Quantity::Length(grid));
    facts.push(Fact::Has(grid, Trait::Rectangle));
    Some(facts)
}

pub fn tree(phrase: &Phrase) -> Facts {
    graph(phrase, if phrase.says("이진") { Graph::BinaryTree } else { Graph::Tree })
}

/// It is about the one list that may hold edges.
pub fn graph(phrase: &Phrase, kind: Graph) -> Facts {
    let mut lists = phrase.evidence.parameters();
    lists.retain(|&it| phrase.evidence.may_be_edges(it));
    let [list] = lists[..] else { return None };
    Some(vec![Fact::Has(list, Trait::Graph(kind))])
}
