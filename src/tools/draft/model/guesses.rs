//! Fills in from the examples what the page left open. Each guess becomes a `TODO`.

use super::constraints::Constraints;
use super::fact::{DIGITS, Fact, LOWERCASE, Place, Quantity};
use super::solve::{Gaps, is_bounded};
use crate::base::message::{Message, message};
use crate::base::order;

const USUAL_LENGTH: i128 = 100;
const USUAL_VALUE: i128 = 10;

/// Nothing if the guesses contradict the page.
pub fn complete(known: &mut Constraints) -> Option<()> {
    let evidence = known.evidence;
    for place in evidence.places() {
        // Edges, intervals and maps have rules that often only the statement gives.
        if evidence.is_table(place) {
            guess(known, place, message!("the shape of the rows", "행의 모양"), Vec::new());
        } else if !evidence.is_list(place) && evidence.shape(place).has_items() {
            guess(known, place, message!("the range", "범위"), Vec::new());
        } else if evidence.has_letters(place) && known.options(place).is_none() {
            letters(known, place);
        }
    }
    for quantity in known.quantities() {
        equal_length(known, quantity, &known.gaps()?);
        range(known, quantity, &known.gaps()?);
    }
    Some(())
}

fn guess(known: &mut Constraints, about: Place, what: Message, facts: Vec<Fact>) {
    known.comments.push(message!(
        "TODO: guessed for {name}: {what}",
        "TODO: 예제를 보고 추측했습니다: {name}의 {what}",
        name = known.evidence.name(about),
        what
    ));
    known.facts.extend(facts);
}

fn letters(known: &mut Constraints, place: Place) {
    let evidence = known.evidence;
    let values = evidence.values(place);
    let lists_them_all = |list: Place| {
        let items = evidence.values(list.items());
        !values.is_empty() && values.iter().all(|it| items.contains(it))
    };
    if (0..place.parameter).map(Place::of).any(lists_them_all) {
        let what = message!("that no other list must have it", "값이 다른 배열에 없어도 된다는 것");
        guess(known, place, what, Vec::new());
    }

    if known.alphabet(place) == Some(DIGITS) {
        let what = message!("that a 0 may lead", "첫 자리가 0일 수 있다는 것");
        guess(known, place, what, Vec::new());
    } else if known.alphabet(place).is_none() {
        let seen = String::from_iter(order::distinct(evidence.text(place).chars()));
        let fact = Fact::Alphabet(place, if seen.is_empty() { LOWERCASE.into() } else { seen });
        guess(known, place, message!("the letters", "문자 종류"), vec![fact]);
    }
}

/// A list's length that equals another parameter, or its length, in every example. If the page
/// bounds both, it must bound them alike, and the examples must be too telling for chance.
fn equal_length(known: &mut Constraints, length: Quantity, gaps: &Gaps) {
    let evidence = known.evidence;
    let Some(&longest) = evidence.numbers(length).last() else { return };
    let (least, most) = gaps.span(length);
    let equal = |count| Fact::between(count, length, count);
    let is_likely = |&count: &Quantity| {
        let is_related = gaps.is_limited_by(length, count) || gaps.is_limited_by(count, length);
        let is_alike = longest > 2 && least < most && most == gaps.span(count).1;
        let is_free = count != length && count.place().depth == 0 && !is_related;
        is_free && (is_alike || !is_bounded(most)) && evidence.allows(&equal(count))
    };

    if evidence.is_list(length.place())
        && let Some(count) = known.quantities().into_iter().find(is_likely)
    {
        let other = evidence.name(count.place());
        let what = message!(
            "that its length goes with {other}",
            "길이가 {other}에 따라 정해진다는 것",
            other
        );
        guess(known, length.place(), what, equal(count));
    }
}

fn range(known: &mut Constraints, quantity: Quantity, gaps: &Gaps) {
    let (place, (least, most)) = (quantity.place(), gaps.span(quantity));
    let seen = known.evidence.numbers(quantity);
    let smallest = seen.first().copied().unwrap_or(1);
    let largest = seen.last().copied().unwrap_or(1).max(least);

    let is_row = place.depth > 0 && known.evidence.is_list(place);
    let (low, high) = match quantity {
        // Rows of one length in all the examples are likely records, such as `[from, to, cost]`.
        _ if is_row && seen.len() == 1 && !is_bounded(most) => (smallest, largest),
        Quantity::Length(_) if place.depth == 0 => (smallest.min(1), largest.max(USUAL_LENGTH)),
        _ => (smallest.min(1), largest.max(USUAL_VALUE)),
    };
    known.facts.extend((!is_bounded(least)).then(|| Fact::at_most(low.min(most), quantity)));
    known.facts.extend((!is_bounded(most)).then(|| Fact::at_most(quantity, high)));

    // A length is safe from 1 up.
    let is_open = !is_bounded(most) || !is_bounded(least) && !quantity.is_length();
    if is_open {
        let what = match quantity {
            Quantity::Length(_) => message!("the length", "길이"),
            Quantity::Value(_) => message!("the range", "범위"),
        };
        guess(known, place, what, Vec::new());
    }
}
