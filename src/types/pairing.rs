//! Pairs the items of two lists, for `any_order`.
//!
//! Being close is not transitive, so with floats no sorting finds every pairing: it is a bipartite
//! matching. But items can only be partners if all else in them is equal and no gap wider than the
//! tolerance parts their floats, which splits an ordinary answer into tiny groups.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::encoded::Encoded;

pub enum Unpaired<'a> {
    Expected(Encoded<'a>),
    Actual(Encoded<'a>),
}

type IsSame<'s, 'a> = &'s dyn Fn(Encoded<'a>, Encoded<'a>) -> bool;

struct Item<'a> {
    value: Encoded<'a>,
    is_expected: bool,
    /// All that is no float.
    skeleton: Cow<'a, [u8]>,
    floats: Vec<f64>,
}

/// An item that is left over in the best pairing. A missing one is named before an extra one.
pub fn unpaired<'a>(
    expected: Vec<Encoded<'a>>,
    actual: Vec<Encoded<'a>>,
    tolerance: f64,
    is_same: IsSame<'_, 'a>,
) -> Option<Unpaired<'a>> {
    let expected = expected.into_iter().map(|value| Item::new(value, true));
    let mut items: Vec<Item> =
        expected.chain(actual.into_iter().map(|value| Item::new(value, false))).collect();
    items.sort_by(|a, b| a.skeleton.cmp(&b.skeleton));

    let mut extra = None;
    for alike in items.chunk_by_mut(|a, b| a.skeleton == b.skeleton) {
        for group in near_groups(alike, tolerance) {
            match unpaired_in(group, is_same) {
                Some(Unpaired::Actual(item)) => extra = Some(Unpaired::Actual(item)),
                Some(missing) => return Some(missing),
                None => {}
            }
        }
    }
    extra
}

impl<'a> Item<'a> {
    fn new(value: Encoded<'a>, is_expected: bool) -> Self {
        let mut item =
            Self { value, is_expected, skeleton: value.bytes.into(), floats: Vec::new() };
        if value.shape.has_floats() {
            item.skeleton = Vec::new().into();
            item.take_apart(value);
        }
        item
    }

    fn take_apart(&mut self, part: Encoded) {
        if !part.shape.has_floats() {
            self.skeleton.to_mut().extend(part.bytes);
        } else if part.shape.has_items() {
            self.skeleton.to_mut().extend(part.length().to_le_bytes());
            part.items().for_each(|inner| self.take_apart(inner));
        } else {
            self.floats.extend(part.value().as_float());
        }
    }
}

/// Cuts at each wide gap, in one float after another.
fn near_groups<'i, 'a>(alike: &'i mut [Item<'a>], tolerance: f64) -> Vec<&'i mut [Item<'a>]> {
    // Twice the tolerance, since it is relative to the expected value, which may lie further out.
    let is_near = |a: f64, b: f64| {
        tolerance > 0.5 || a == b || b - a <= 2.0 * tolerance * a.abs().max(b.abs()).max(1.0)
    };
    let count = alike[0].floats.len();

    let mut groups = vec![alike];
    for at in (0..count).rev() {
        let mut finer = Vec::new();
        for group in groups {
            group.sort_by(|a, b| a.floats[at].total_cmp(&b.floats[at]));
            finer.extend(group.chunk_by_mut(|a, b| is_near(a.floats[at], b.floats[at])));
        }
        groups = finer;
    }
    groups
}

/// Pairs them in their sorted order as far as that works, and searches for the rest.
fn unpaired_in<'a>(group: &[Item<'a>], is_same: IsSame<'_, 'a>) -> Option<Unpaired<'a>> {
    let side = |is_expected| {
        group.iter().filter(move |it| it.is_expected == is_expected).map(|it| it.value)
    };
    let expected: Vec<Encoded> = side(true).collect();
    let actual: Vec<Encoded> = side(false).collect();
    if expected.len() > actual.len() {
        return expected.last().copied().map(Unpaired::Expected);
    }

    // For each actual item, the expected one that it is paired with.
    let mut partners: Vec<Option<usize>> = vec![None; actual.len()];
    let mut waiting = Vec::new();
    for at in 0..expected.len() {
        if is_same(expected[at], actual[at]) {
            partners[at] = Some(at);
        } else {
            waiting.push(at);
        }
    }

    for at in waiting {
        if !make_room(at, &mut partners, &|wanted, given| is_same(expected[wanted], actual[given]))
        {
            return Some(Unpaired::Expected(expected[at]));
        }
    }
    partners.iter().position(Option::is_none).map(|at| Unpaired::Actual(actual[at]))
}

/// Finds `newcomer` a partner, by a shortest path along which others each move on to another.
fn make_room(
    newcomer: usize,
    partners: &mut [Option<usize>],
    fits: &dyn Fn(usize, usize) -> bool,
) -> bool {
    // For each actual item that was reached: who wants it, and which item that one would give up.
    let mut claims: Vec<Option<(usize, Option<usize>)>> = vec![None; partners.len()];
    let mut queue = VecDeque::from([(newcomer, None)]);

    while let Some((wanted, held)) = queue.pop_front() {
        for given in 0..partners.len() {
            if claims[given].is_some() || !fits(wanted, given) {
                continue;
            }
            claims[given] = Some((wanted, held));
            if let Some(displaced) = partners[given] {
                queue.push_back((displaced, Some(given)));
                continue;
            }

            let mut next = Some(given);
            while let Some((at, (claimant, given_up))) = next.and_then(|at| Some((at, claims[at]?)))
            {
                partners[at] = Some(claimant);
                next = given_up;
            }
            return true;
        }
    }
    false
}
