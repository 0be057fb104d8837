//! Turns inequalities into an order of draws, in which no draw can meet an empty range.
//!
//! This is Fourier–Motzkin elimination. Going backwards, each quantity takes the inequalities that
//! name it as its bounds, and leaves to the earlier ones that each low bound is below each high.

use std::collections::BTreeMap;

use super::Quantity;
use super::sum::{ENDLESS, Span, Sum, Term};

const MOST_INEQUALITIES: usize = 400;
const ROUNDS: usize = 12;

/// In terms of the quantities that are drawn before it.
#[derive(Clone, Default)]
pub struct Bounds {
    pub lows: Vec<Sum>,
    pub highs: Vec<Sum>,
    pub span: Span,
}

enum Bound {
    Low(Sum),
    High(Sum),
}

#[derive(Default)]
pub struct Spans(BTreeMap<Quantity, Span>);

impl Spans {
    /// What follows for each quantity alone, given that no sum is negative.
    pub fn of(sums: &[Sum]) -> Self {
        let mut bounds = Vec::new();
        for sum in sums {
            bounds.extend(
                sum.quantities().into_iter().filter_map(|it| Some((it, isolate(sum, it)?))),
            );
        }

        let mut spans = Self::default();
        for (quantity, bound) in bounds.iter().cycle().take(ROUNDS * bounds.len()) {
            let (least, most) = spans.get(*quantity);
            let narrower = match bound {
                Bound::Low(low) => (least.max(spans.of_sum(low).0), most),
                Bound::High(high) => (least, most.min(spans.of_sum(high).1)),
            };
            spans.0.insert(*quantity, narrower);
        }
        spans
    }

    pub fn get(&self, quantity: Quantity) -> Span {
        self.0.get(&quantity).copied().unwrap_or((-ENDLESS, ENDLESS))
    }

    pub fn of_sum(&self, sum: &Sum) -> Span {
        sum.span(&|quantity| self.get(quantity))
    }

    fn is_at_most(&self, less: &Sum, more: &Sum) -> bool {
        self.of_sum(&(more.clone() - less.clone())).0 >= 0
    }
}

/// Whether an end of a span is a real bound, and not what arithmetic made of a missing one.
pub fn is_bounded(end: i128) -> bool {
    end.abs() < 10_i128.pow(22)
}

/// An order in which a quantity comes after those that limit it from above.
pub fn order(quantities: &[Quantity], sums: &[Sum]) -> Vec<Quantity> {
    let mut waiting = quantities.to_vec();
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_free = |quantity: Quantity| {
            let limiting =
                sums.iter().filter(|sum| matches!(isolate(sum, quantity), Some(Bound::High(_))));
            // Equal quantities limit each other, and `right - left < 9` only ties the two together.
            let mut limiting = limiting
                .filter(|sum| !sums.contains(&(*sum).clone().times(-1)) && sum.constant <= 1);
            limiting.all(|sum| {
                sum.quantities().iter().all(|it| *it == quantity || !waiting.contains(it))
            })
        };
        let next = waiting.iter().position(|&quantity| is_free(quantity)).unwrap_or(0);
        ordered.push(waiting.remove(next));
    }
    ordered
}

/// Nothing if the inequalities contradict each other, or are beyond this method. A quantity in
/// `widths` needs a choice: its most is always that far above its least.
pub fn solve(
    order: &[Quantity],
    mut sums: Vec<Sum>,
    widths: &BTreeMap<Quantity, Sum>,
) -> Option<BTreeMap<Quantity, Bounds>> {
    let known = Spans::of(&sums);
    let mut solved = BTreeMap::new();

    for &quantity in order.iter().rev() {
        let (own, others): (Vec<Sum>, _) =
            sums.into_iter().partition(|it| it.quantities().contains(&quantity));
        let bounds = bounds_from(&own, quantity, &known)?;
        sums = others;
        let width = widths.get(&quantity).cloned().unwrap_or_default();
        for low in &bounds.lows {
            sums.extend(bounds.highs.iter().map(|high| high.clone() - low.clone() - width.clone()));
        }

        sums.sort();
        sums.dedup();
        if sums.len() > MOST_INEQUALITIES {
            return None;
        }
        solved.insert(quantity, bounds);
    }

    sums.iter().all(|sum| sum.as_number() >= Some(0)).then(|| simplified(order, solved))?
}

fn bounds_from(sums: &[Sum], quantity: Quantity, known: &Spans) -> Option<Bounds> {
    let (least, most) = known.get(quantity);
    let mut bounds =
        Bounds { lows: vec![least.into()], highs: vec![most.into()], span: (least, most) };
    for sum in sums {
        match isolate(sum, quantity) {
            Some(Bound::Low(low)) => bounds.lows.push(low),
            Some(Bound::High(high)) => bounds.highs.push(high),
            None if known.of_sum(sum).0 >= 0 => {}
            None => {
                let (low, high) = where_it_holds(sum, quantity, known)?;
                bounds.lows.push(low.into());
                bounds.highs.push(high.into());
            }
        }
    }
    Some(bounds)
}

/// For such as `n * (n - 1) / 2 - 2`: the values of `n` from the first at which it is not
/// negative, taking it that it changes sign at most once more.
fn where_it_holds(sum: &Sum, quantity: Quantity, known: &Spans) -> Option<Span> {
    let holds = |value| {
        sum.span(&|other| if other == quantity { (value, value) } else { known.get(other) }).0 >= 0
    };
    let (least, most) = known.get(quantity);
    let first = (least..=most).take(2000).find(|&value| holds(value))?;

    if first < most && !holds(first + 1) {
        return None;
    }

    let mut last = first;
    let mut step = most - first;
    while step > 0 {
        if last + step <= most && holds(last + step) {
            last += step;
        } else {
            step /= 2;
        }
    }
    Some((first, last))
}

/// What `sum ≥ 0` says of one quantity, if that stands in it once, and plainly.
fn isolate(sum: &Sum, quantity: Quantity) -> Option<Bound> {
    let mut naming = sum.terms.iter().filter(|(term, _)| term.quantities().contains(&quantity));
    let (term, &factor) = naming.next().filter(|_| naming.next().is_none())?;
    let rest = sum.clone() - Sum::from(term.clone()).times(factor);

    match (term, factor) {
        (Term::Quantity(_), 1) => Some(Bound::Low(rest.times(-1))),
        (Term::Quantity(_), -1) => Some(Bound::High(rest)),
        (Term::Quantity(_), ..=0) => {
            Some(Bound::High(Term::Quotient(rest, (-factor).into()).into()))
        }
        (Term::Quantity(_), _) => {
            Some(Bound::Low(Term::Quotient(rest.times(-1) + (factor - 1), factor.into()).into()))
        }
        // `m * n ≤ 100000`
        (Term::Product(one, other), -1) if one != other => {
            let partner = [(one, other), (other, one)].into_iter().find(|(own, partner)| {
                own.as_quantity() == Some(quantity) && !partner.quantities().contains(&quantity)
            });
            Some(Bound::High(Term::Quotient(rest, partner?.1.clone()).into()))
        }
        _ => None,
    }
}

/// Going forwards, drops each bound that another always outdoes.
fn simplified(
    order: &[Quantity],
    mut solved: BTreeMap<Quantity, Bounds>,
) -> Option<BTreeMap<Quantity, Bounds>> {
    let mut drawn = Spans::default();
    for quantity in order {
        let bounds = solved.get_mut(quantity)?;
        let least = bounds.lows.iter().map(|low| drawn.of_sum(low).0).max()?;
        let most = bounds.highs.iter().map(|high| drawn.of_sum(high).1).min()?;

        if let Some(fixed) = bounds.lows.iter().rfind(|low| bounds.highs.contains(low)).cloned() {
            bounds.lows = vec![fixed.clone()];
            bounds.highs = vec![fixed];
        }
        keep_tightest(&mut bounds.lows, |loose, tight| drawn.is_at_most(loose, tight));
        keep_tightest(&mut bounds.highs, |loose, tight| drawn.is_at_most(tight, loose));

        bounds.span = (least, most);
        drawn.0.insert(*quantity, bounds.span);
        let mut terms = bounds.lows.iter().chain(&bounds.highs).map(|sum| drawn.of_sum(sum));
        if least > most || !terms.all(|(low, high)| is_bounded(low) && is_bounded(high)) {
            return None;
        }
    }
    Some(solved)
}

fn keep_tightest(sums: &mut Vec<Sum>, is_outdone: impl Fn(&Sum, &Sum) -> bool) {
    for at in (0..sums.len()).rev() {
        if (0..sums.len()).any(|other| other != at && is_outdone(&sums[at], &sums[other])) {
            sums.remove(at);
        }
    }
}
