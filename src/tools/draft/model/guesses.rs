//! Fills in from the examples what the page left open. Each guess becomes a `TODO`.

use std::collections::BTreeSet;

use super::constraints::Constraints;
use super::evidence::items_of;
use super::fact::{DIGITS, Fact, LOWERCASE, Place, Quantity, Term, UPPERCASE};
use super::solve::is_bounded;
use crate::base::message::{Message, message};
use crate::types::map;

const USUAL_LENGTH: i128 = 100;
const USUAL_VALUE: i128 = 100;
/// With no more letters than this in many, they are taken to be all that there are.
const FEW_LETTERS: usize = 6;
/// So many strings do not have one length by chance.
const MANY_ROWS: usize = 6;

/// Nothing if the constraints contradict each other.
pub fn complete(known: &mut Constraints) -> Option<()> {
    let evidence = known.evidence;
    for place in evidence.places() {
        table(known, place);
    }
    known.drop_what_cannot_be_drawn();

    for place in evidence.places() {
        if evidence.has_letters(place) && known.options(place).is_none() {
            letters(known, place);
        } else if !evidence.is_list(place) && evidence.shape(place).has_items() {
            guess(known, place, message!("the range", "범위"), Vec::new());
        }
    }

    // A range may depend on one that is drawn before it.
    let mut quantities = known.quantities();
    quantities.sort_by_key(|it| (it.place().depth, !it.is_length()));
    for &quantity in &quantities {
        equal_length(known, quantity)?;
    }
    quantities.into_iter().try_for_each(|quantity| range(known, quantity))
}

fn guess(known: &mut Constraints, about: Place, what: Message, facts: Vec<Fact>) {
    known.notes.push(message!(
        "TODO: guessed for {name}: {what}",
        "TODO: 예제를 보고 추측했습니다: {name}의 {what}",
        name = known.evidence.name(about),
        what
    ));
    known.assume(facts);
}

/// Edges, intervals and maps have rules that often only the statement gives. Rows that have one
/// length in every example get one length, which no limit forbids.
fn table(known: &mut Constraints, list: Place) {
    let evidence = known.evidence;
    let rectangle = vec![Fact::Rectangle(list)];
    let is_rectangle = evidence.allows(&rectangle);
    let is_map =
        evidence.values(list).iter().any(|it| map::is_map(&evidence.name(list), &items_of(it)));
    let is_drawing = is_rectangle && (is_map || evidence.values(list.items()).len() >= MANY_ROWS);

    if evidence.is_list(list.items()) || is_drawing {
        let what = message!("that its rows follow no other rule", "행에 다른 규칙이 없다는 것");
        guess(known, list, what, if is_rectangle { rectangle } else { Vec::new() });
    }
}

fn letters(known: &mut Constraints, place: Place) {
    let evidence = known.evidence;
    let values = evidence.values(place);
    let lists_them_all = |list: Place| {
        let items = evidence.values(list.items());
        evidence.is_list(list) && !values.is_empty() && values.iter().all(|it| items.contains(it))
    };
    if (0..place.parameter).map(Place::of).any(lists_them_all) {
        let what = message!(
            "that it need not come from another list",
            "값이 다른 배열에 없어도 된다는 것"
        );
        guess(known, place, what, Vec::new());
    }

    match known.alphabet(place) {
        Some(DIGITS) => guess(
            known,
            place,
            message!("that a 0 may lead", "첫 자리가 0일 수 있다는 것"),
            Vec::new(),
        ),
        Some(_) => {}
        None => {
            let fact = Fact::Alphabet(place, alphabet(&evidence.text(place)));
            guess(known, place, message!("the letters", "문자 종류"), vec![fact]);
        }
    }
}

/// The letters that occur, or their whole classes where they are many.
fn alphabet(text: &str) -> String {
    let mut seen: BTreeSet<char> = text.chars().collect();
    if seen.is_empty() {
        return "abc".into();
    }
    if seen.len() > FEW_LETTERS || text.len() < 3 * seen.len() {
        for class in [LOWERCASE, UPPERCASE, DIGITS] {
            if class.chars().any(|letter| seen.contains(&letter)) {
                seen.extend(class.chars());
            }
        }
    }
    seen.into_iter().collect()
}

/// The other parameters and their lengths, any of which may count something.
fn counts(known: &Constraints, own: Quantity) -> Option<Vec<Quantity>> {
    let gaps = known.gaps()?;
    let mut counts = known.quantities();
    counts.retain(|&it| it != own && it.place().depth == 0 && is_bounded(gaps.span(it).1));
    counts.sort_by_key(|it| it.is_length());
    Some(counts)
}

/// A list's length that equals a count in every example. If the page bounds both, it must bound
/// them alike, and the examples must be too telling for chance.
fn equal_length(known: &mut Constraints, length: Quantity) -> Option<()> {
    let evidence = known.evidence;
    if !evidence.is_list(length.place()) || evidence.examples.is_empty() {
        return Some(());
    }

    let gaps = known.gaps()?;
    let most = gaps.span(length).1;
    let is_telling = evidence.numbers(length).last() > Some(&2);
    let equal = |count| Fact::between(count, length, count);
    let is_likely = |&count: &Quantity| {
        let is_related = gaps.is_limited_by(length, count) || gaps.is_limited_by(count, length);
        let is_alike = is_telling && most == gaps.span(count).1 && gaps.span(length).0 < most;
        (is_alike || !is_bounded(most)) && !is_related && evidence.allows(&equal(count))
    };

    if let Some(count) = counts(known, length)?.into_iter().find(is_likely) {
        let what = message!(
            "that its length goes with {other}",
            "길이가 {other}에 따라 정해진다는 것",
            other = evidence.name(count.place())
        );
        let facts = if known.is_shared(length) { equal(count) } else { Vec::new() };
        guess(known, length.place(), what, facts);
    }
    Some(())
}

fn range(known: &mut Constraints, quantity: Quantity) -> Option<()> {
    let (least, most) = known.gaps()?.span(quantity);
    let seen = known.evidence.numbers(quantity);
    let smallest = seen.first().copied().unwrap_or(1);
    let largest = seen.last().copied().unwrap_or(1).max(least);

    let mut facts = Vec::new();
    if !is_bounded(least) {
        facts.push(Fact::at_most(smallest.min(1).min(most), quantity));
    }
    if !is_bounded(most) {
        facts.extend(upper_bound(known, quantity, smallest, largest)?);
    }

    // A length is safe from 1 up.
    if facts.is_empty() || quantity.is_length() && is_bounded(most) {
        known.assume(facts);
    } else if quantity.is_length() {
        guess(known, quantity.place(), message!("the length", "길이"), facts);
    } else {
        guess(known, quantity.place(), message!("the range", "범위"), facts);
    }
    Some(())
}

fn upper_bound(
    known: &Constraints,
    quantity: Quantity,
    smallest: i128,
    largest: i128,
) -> Option<Vec<Fact>> {
    let at_most = |most: i128| Some(vec![Fact::at_most(quantity, most)]);
    let is_item = quantity.place().depth > 0;
    let has_examples = !known.evidence.examples.is_empty();
    match quantity {
        // Rows of one length in all the examples are likely records, such as `[from, to, cost]`.
        Quantity::Length(_)
            if is_item && known.is_shared(quantity) && has_examples && smallest == largest =>
        {
            Some(Fact::between(smallest, quantity, largest))
        }
        Quantity::Length(_) => at_most(largest.max(if is_item { 10 } else { USUAL_LENGTH })),
        Quantity::Value(_) if !has_examples => at_most(largest.max(USUAL_VALUE)),
        Quantity::Value(_) if is_item && (smallest, largest) == (0, 1) => at_most(1),
        // A number that stays below a count in every example is likely a position.
        Quantity::Value(_) => {
            let position = Term::from(quantity).plus(i128::from(smallest <= 0));
            let mut bounds =
                counts(known, quantity)?.into_iter().map(|it| vec![Fact::at_most(position, it)]);
            bounds.find(|it| known.evidence.allows(it)).or(at_most(largest.max(10)))
        }
    }
}
