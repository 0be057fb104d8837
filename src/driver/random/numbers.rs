//! Numbers, and lists of them, in the shapes that expose mistakes.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{Random, all_narrowed, bounds, narrowed};

#[derive(Clone, Copy)]
enum Order {
    Any,
    Rising,
    Falling,
    /// Rising, then falling.
    Peak,
    /// Stretches of consecutive numbers, each rising or falling.
    Runs,
}

const ORDERS: [Order; 8] = {
    use Order::*;
    [Any, Any, Any, Rising, Falling, Falling, Peak, Runs]
};

impl Random {
    /// A number that drives the running time, such as a count of seconds. It is small in small
    /// inputs, soon takes its whole range, and is at or near its most in an efficiency case.
    #[track_caller]
    pub fn amount<T>(&mut self, range: RangeInclusive<T>) -> T
    where
        T: TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = bounds(range);
        narrowed(self.wide_amount(low, high))
    }

    /// The whole range, or a narrow part of it. Values drawn from that part are often equal.
    #[track_caller]
    pub fn narrow<T>(&mut self, range: RangeInclusive<T>) -> RangeInclusive<T>
    where
        T: TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = bounds(range);
        let (from, to) = self.wide_narrow(low, high);
        narrowed(from)..=narrowed(to)
    }

    /// `length` numbers: spread out or full of ties, unordered or sorted, and sometimes with one
    /// extreme value at an end.
    #[track_caller]
    pub fn numbers<T>(&mut self, length: usize, range: RangeInclusive<T>) -> Vec<T>
    where
        T: TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = bounds(range);
        all_narrowed(&self.wide_numbers(length, low, high))
    }

    /// `length` different numbers: spread out or nearly consecutive, unordered or sorted. A range
    /// of exactly `length` numbers gives a permutation.
    #[track_caller]
    pub fn distinct<T>(&mut self, length: usize, range: RangeInclusive<T>) -> Vec<T>
    where
        T: TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = bounds(range);
        all_narrowed(&self.wide_distinct(length, low, high))
    }

    /// `count` pairs `(start, end)` with `start <= end`. They may be short or long, and often share
    /// an end.
    #[track_caller]
    pub fn intervals<T>(&mut self, count: usize, range: RangeInclusive<T>) -> Vec<(T, T)>
    where
        T: TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = bounds(range);
        let intervals = self.wide_intervals(count, low, high);
        intervals.into_iter().map(|(start, end)| (narrowed(start), narrowed(end))).collect()
    }

    fn wide_amount(&mut self, low: i128, high: i128) -> i128 {
        let top = match self.plan.growth {
            growth @ ..200 => high.min(low.saturating_add(i128::from(growth) << (growth / 2))),
            _ => high,
        };
        let drawn = match self.dice.below(2) {
            _ if !self.plan.largest => self.roll_int(low, top),
            0 => top,
            _ => self.dice.between(top - (top.abs_diff(low) / 16) as i128, top),
        };
        self.choose(drawn, low, high)
    }

    fn wide_narrow(&mut self, low: i128, high: i128) -> (i128, i128) {
        let reach = self.pick(&[None, None, None, Some(100), Some(10), Some(4), Some(2), Some(0)]);
        let simplest = 0.clamp(low, high);
        let anywhere = self.dice.between(low, high);
        let centre = self.pick(&[simplest, simplest, low, high, anywhere]);

        let Some(reach) = reach else { return (low, high) };
        (low.max(centre.saturating_sub(reach)), high.min(centre.saturating_add(reach)))
    }

    fn wide_numbers(&mut self, length: usize, low: i128, high: i128) -> Vec<i128> {
        let (from, to) = self.wide_narrow(low, high);
        let order = self.pick(&ORDERS);
        let outlier = self.index(10);

        let mut numbers: Vec<i128> = (0..length).map(|_| self.roll_int(from, to)).collect();
        match order {
            Order::Runs => self.roll_runs(&mut numbers, from, to),
            _ => arrange(&mut numbers, order),
        }
        match (outlier, &mut numbers[..]) {
            (6, [.., last]) => *last = high,
            (7, [.., last]) => *last = low,
            (8, [first, ..]) => *first = high,
            (9, [first, ..]) => *first = low,
            _ => {}
        }

        let mut rolled = numbers.into_iter();
        self.vec(length, |random| random.choose(rolled.next().unwrap_or(low), low, high))
    }

    /// Makes most numbers one more, or one less, than the number before them.
    fn roll_runs(&mut self, numbers: &mut [i128], low: i128, high: i128) {
        let usual_length = 2 + self.roll_index(numbers.len());
        let mut step = 1;
        for at in 1..numbers.len() {
            let next = numbers[at - 1].saturating_add(step);
            if self.roll_index(usual_length) > 0 && (low..=high).contains(&next) {
                numbers[at] = next;
            } else {
                step = [1, -1][self.roll_index(2)];
            }
        }
    }

    #[track_caller]
    fn wide_distinct(&mut self, length: usize, low: i128, high: i128) -> Vec<i128> {
        let available = high.abs_diff(low).saturating_add(1).min(u64::MAX.into()) as u64;
        assert!(length as u64 <= available, "{low}..={high} has fewer than {length} numbers");

        let needed = length.max(1) as u64;
        let width = self.pick(&[available, available, 3 * needed, needed + 2, needed]);
        let width = width.min(available);
        let last_start = high - i128::from(width - 1);
        let anywhere = self.dice.between(low, last_start);
        let start = self.pick(&[low, low, last_start, anywhere]);
        let order = self.pick(&ORDERS);

        let offsets = self.roll_distinct(length, width);
        let mut numbers: Vec<i128> = offsets.into_iter().map(|it| start + i128::from(it)).collect();
        arrange(&mut numbers, order);
        if !self.plan.recorded {
            return numbers;
        }

        // A replayed number may be taken already.
        let mut taken = HashSet::new();
        let mut rolled = numbers.into_iter();
        self.vec(length, |random| {
            let mut number = random.choose(rolled.next().unwrap_or(low), low, high);
            while !taken.insert(number) {
                number = if number == high { low } else { number + 1 };
            }
            number
        })
    }

    /// The first `count` of a shuffle of `0..width`. Only the places that were swapped are stored.
    pub(super) fn roll_distinct(&mut self, count: usize, width: u64) -> Vec<u64> {
        if width <= 4 * count as u64 {
            let mut all: Vec<u64> = (0..width).collect();
            self.roll_shuffle(&mut all);
            all.truncate(count);
            return all;
        }

        let mut swapped = HashMap::with_capacity(count);
        let mut numbers = Vec::with_capacity(count);
        for place in 0..count as u64 {
            let other = place + self.dice.below(width - place);
            let displaced = swapped.get(&place).copied().unwrap_or(place);
            numbers.push(swapped.insert(other, displaced).unwrap_or(other));
        }
        numbers
    }

    fn wide_intervals(&mut self, count: usize, low: i128, high: i128) -> Vec<(i128, i128)> {
        let (from, to) = self.wide_narrow(low, high);
        let span = to.saturating_sub(from);
        let longest = self.pick(&[span, span, span / 4, span / (count as i128 + 1), 2]);

        self.vec(count, |random| {
            let start = random.roll_int(from, to);
            let end = random.roll_int(start, to.min(start.saturating_add(longest)));
            let start = random.choose(start, low, high);
            (start, random.choose(end, start, high))
        })
    }
}

fn arrange(numbers: &mut [i128], order: Order) {
    let rising_length = match order {
        Order::Any | Order::Runs => return,
        Order::Rising => numbers.len(),
        Order::Falling => 0,
        Order::Peak => numbers.len() / 2,
    };
    let (rising, falling) = numbers.split_at_mut(rising_length);
    rising.sort_unstable();
    falling.sort_unstable();
    falling.reverse();
}
