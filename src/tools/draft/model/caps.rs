//! Narrows the ranges to what can be made: within the types, small enough for the judge, and with
//! room for items that must differ.

use super::constraints::Constraints;
use super::fact::{Fact, Place, Quantity};
use super::solve::Gaps;
use crate::base::message::message;
use crate::types::shape::Shape;

/// No list or string is longer, so that a reference in Python gets through it in seconds.
const LONGEST: i128 = 2_000_000;
/// A hundred times this fits in an `i64`.
const LARGEST_FLOAT: i128 = 1_000_000_000_000;
/// An encoded input may have 64 MB.
const MOST_BYTES: i128 = 48_000_000;

/// Nothing if that contradicts the page.
pub fn add(known: &mut Constraints) -> Option<Gaps> {
    let (evidence, gaps) = (known.evidence, known.gaps()?);
    for quantity in known.quantities() {
        known.facts.extend(match evidence.shape(quantity.place()) {
            Shape::Int(int) => Fact::between(int.min, quantity, int.max),
            Shape::F32 | Shape::F64 => Fact::between(-LARGEST_FLOAT, quantity, LARGEST_FLOAT),
            _ => Fact::between(0, quantity, LONGEST),
        });
        if quantity.is_length() && gaps.span(quantity).1 > LONGEST {
            known.comments.push(message!(
                "The length of {name} stops at {cap}, so that the judge can handle the input.",
                "채점기가 다룰 수 있도록 {name}의 길이는 {cap}까지만 만듭니다.",
                name = evidence.name(quantity.place()),
                cap = LONGEST
            ));
        }
    }

    for list in evidence.parameters() {
        if known.facts.contains(&Fact::Distinct(list)) {
            let (item, gaps) = (Quantity::Value(list.items()), known.gaps()?);
            for high in gaps.highs(item, &known.order(&gaps)) {
                let room = high.plus(1 - gaps.span(item).0);
                known.facts.push(Fact::at_most(Quantity::Length(list), room));
            }
        }
    }

    let gaps = known.gaps()?;
    if evidence.parameters().into_iter().map(|it| bytes(known, &gaps, it)).sum::<i128>()
        > MOST_BYTES
    {
        known.comments.push(message!(
            "TODO: lower a length, since the largest input may exceed the judge's 64 MB.",
            "TODO: 가장 큰 입력이 채점기의 한도인 64 MB를 넘을 수 있으니 길이를 줄이세요."
        ));
    }
    Some(gaps)
}

/// About the most that the value at this place takes, encoded.
fn bytes(known: &Constraints, gaps: &Gaps, place: Place) -> i128 {
    let length = || gaps.span(Quantity::Length(place)).1;
    match known.evidence.shape(place) {
        Shape::List(_) => length() * bytes(known, gaps, place.items()).min(MOST_BYTES + 1),
        Shape::Text if known.options(place).is_none() => 2 * length(),
        _ => 10,
    }
}
