//! Narrows the ranges to what can be made: within the types, with room for items that must differ,
//! and small enough for the judge.

use super::constraints::Constraints;
use super::fact::{Fact, Place, Quantity};
use super::solve::Gaps;
use crate::base::message::message;
use crate::types::shape::Shape;

/// No list or string is longer, so that a reference in Python gets through it in seconds.
const LONGEST: i128 = 2_000_000;
const LARGEST_FLOAT: i128 = 1_000_000_000_000;
/// An encoded input may have 64 MB.
const MOST_BYTES: i128 = 48_000_000;
/// The most that a 64-bit number takes.
const NUMBER_BYTES: i128 = 10;
/// One for an ASCII letter, and one towards the length that stands before each string.
const LETTER_BYTES: i128 = 2;

/// Nothing if that contradicts the page.
pub fn add(known: &mut Constraints) -> Option<()> {
    for quantity in known.quantities() {
        known.assume(match known.evidence.shape(quantity.place()) {
            Shape::Int(int) => Fact::between(int.min, quantity, int.max),
            Shape::F32 | Shape::F64 => Fact::between(-LARGEST_FLOAT, quantity, LARGEST_FLOAT),
            _ => vec![Fact::at_most(0, quantity)],
        });
    }
    cap_lengths(known)?;
    for list in known.evidence.parameters() {
        if known.has(&Fact::Distinct(list)) && !make_room(known, list)? {
            known.doubt(&Fact::Distinct(list));
        }
    }
    Some(())
}

fn cap_lengths(known: &mut Constraints) -> Option<()> {
    let mut capped = Vec::new();
    while let Some((length, cap)) = next_cap(known, &known.gaps()?) {
        known.assume(vec![Fact::at_most(length, cap)]);
        capped.retain(|&(it, _)| it != length);
        capped.push((length, cap));
    }
    for (length, cap) in capped {
        known.notes.push(message!(
            "The length of {name} stops at {cap}, so that the judge can handle the input.",
            "채점기가 다룰 수 있도록 {name}의 길이는 {cap}까지만 만듭니다.",
            name = known.evidence.name(length.place()),
            cap
        ));
    }
    Some(())
}

/// The longest length of the largest parameter, and the next lower of 1, 2, 5, 10, 20 and so on.
fn next_cap(known: &Constraints, gaps: &Gaps) -> Option<(Quantity, i128)> {
    let mut lengths = known.quantities();
    lengths.retain(|&it| it.is_length() && gaps.span(it).1 > 1);
    if let Some(&length) = lengths.iter().find(|&&it| gaps.span(it).1 > LONGEST) {
        return Some((length, LONGEST));
    }

    let bytes_of = |parameter| bytes(known, gaps, Place::of(parameter));
    if (0..known.evidence.parameters().len()).map(bytes_of).sum::<i128>() <= MOST_BYTES {
        return None;
    }
    let length =
        *lengths.iter().max_by_key(|&&it| (bytes_of(it.place().parameter), gaps.span(it).1))?;
    let most = gaps.span(length).1;
    let power = 10_i128.pow((most - 1).ilog10());
    Some((length, [5 * power, 2 * power].into_iter().find(|&it| it < most).unwrap_or(power)))
}

/// The most that the value at this place takes, encoded.
fn bytes(known: &Constraints, gaps: &Gaps, place: Place) -> i128 {
    let length = || gaps.span(Quantity::Length(place)).1;
    match (known.evidence.shape(place), known.options(place)) {
        (_, Some(options)) => {
            options.iter().map(|it| it.to_string().len()).max().unwrap_or(0) as i128
        }
        (Shape::List(_), _) => length() * bytes(known, gaps, place.items()).min(u64::MAX.into()),
        (Shape::Text, _) if known.alphabet(place).is_none_or(str::is_ascii) => {
            length() * LETTER_BYTES
        }
        (Shape::Text, _) => length() * 2 * LETTER_BYTES,
        _ => NUMBER_BYTES,
    }
}

/// Whether there are now enough different items for the list, however long it is drawn.
fn make_room(known: &mut Constraints, list: Place) -> Option<bool> {
    let (gaps, shared) = (known.gaps()?, known.shared());
    let length = Quantity::Length(list);
    let item = Quantity::Value(list.items());
    let highs = gaps.highs(item, &shared);

    // With a low bound that varies, the room would depend on three quantities.
    let least = gaps.span(item).0;
    known.assume(highs.iter().map(|high| Fact::at_most(length, high.plus(1 - least))).collect());
    Some(gaps.lows(item, &shared) == [least.into()])
}
