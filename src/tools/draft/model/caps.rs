//! Lowers the lengths of an input that would be too large for the judge, and says so in a note.

use std::collections::BTreeMap;

use super::evidence::Evidence;
use super::layout::Layout;
use super::solve::Spans;
use super::{Fact, Limits, Place, Quantity};
use crate::base::message::message;

/// No list or string is longer, so that a reference in Python gets through it in seconds.
pub const LONGEST: i128 = 2_000_000;
/// An encoded input may have 64 MB.
const MOST_BYTES: i128 = 48_000_000;
/// The most that a 64-bit number takes.
const NUMBER_BYTES: i128 = 10;
/// One for an ASCII letter, and one towards the length that stands before each string.
const LETTER_BYTES: i128 = 2;

pub fn add(limits: &mut Limits, evidence: &Evidence) {
    let mut caps = BTreeMap::new();
    while let Some((length, cap)) = next_cap(Layout { limits, evidence }) {
        limits.assume(vec![Fact::at_most(length, cap)]);
        caps.insert(length, cap);
    }

    for (length, cap) in caps {
        limits.notes.push(message!(
            "The length of {name} stops at {cap}, so that the judge can handle the input.",
            "채점기가 다룰 수 있도록 {name}의 길이는 {cap}까지만 만듭니다.",
            name = evidence.name(length.place()).to_owned() + &"[i]".repeat(length.place().depth),
            cap
        ));
    }
}

/// The longest length of the largest parameter, and the next lower of 1, 2, 5, 10, 20 and so on.
/// Where the page allows no such length, the solver fails, and its line becomes a `TODO`.
fn next_cap(layout: Layout) -> Option<(Quantity, i128)> {
    let spans = layout.spans();
    let mut lengths = layout.quantities();
    lengths.retain(|&it| it.is_length() && spans.get(it).1 > 1);
    if let Some(&length) = lengths.iter().find(|&&it| spans.get(it).1 > LONGEST) {
        return Some((length, LONGEST));
    }

    let bytes_of = |parameter| bytes(layout, &spans, Place::of(parameter));
    if (0..layout.evidence.parameters().len()).map(bytes_of).sum::<i128>() <= MOST_BYTES {
        return None;
    }
    let length =
        *lengths.iter().max_by_key(|&&it| (bytes_of(it.place().parameter), spans.get(it).1))?;
    let most = spans.get(length).1;
    let power = 10_i128.pow((most - 1).ilog10());
    Some((length, [5 * power, 2 * power].into_iter().find(|&it| it < most).unwrap_or(power)))
}

/// The most that the value at this place takes, encoded.
fn bytes(layout: Layout, spans: &Spans, place: Place) -> i128 {
    let length = spans.get(Quantity::Length(place)).1.clamp(0, LONGEST);
    if layout.evidence.is_list(place) {
        let cells = layout.cells(place.items()).into_iter().map(|cell| bytes(layout, spans, cell));
        length * cells.max().unwrap_or(0).min(u64::MAX.into())
    } else if layout.evidence.is_text(place) {
        let is_ascii = layout.alphabet(place).is_none_or(str::is_ascii);
        length * if is_ascii { LETTER_BYTES } else { 2 * LETTER_BYTES }
    } else {
        NUMBER_BYTES
    }
}
