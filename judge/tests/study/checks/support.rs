//! Seeded inputs, and the brute forces that several checks share.

use std::ops::Range;

pub struct Random(u64);

/// Runs a check on many seeds.
pub fn for_seeds(check: fn(&mut Random)) {
    (0..300).for_each(|seed| check(&mut Random(seed)));
}

impl Random {
    /// SplitMix64.
    pub fn int(&mut self, range: Range<i64>) -> i64 {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        range.start + ((mixed ^ (mixed >> 31)) % range.end.abs_diff(range.start)) as i64
    }

    pub fn size(&mut self, range: Range<usize>) -> usize {
        self.int(range.start as i64..range.end as i64) as usize
    }

    pub fn list<T>(&mut self, length: Range<usize>, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.size(length)).map(|_| item(self)).collect()
    }

    pub fn numbers(&mut self, length: Range<usize>, values: Range<i64>) -> Vec<i64> {
        self.list(length, |random| random.int(values.clone()))
    }

    pub fn word(&mut self, length: Range<usize>, alphabet: &str) -> String {
        let letter = |random: &mut Self| alphabet.as_bytes()[random.size(0..alphabet.len())];
        String::from_utf8(self.list(length, letter)).unwrap()
    }

    pub fn grid(&mut self, alphabet: &str) -> Vec<Vec<char>> {
        let cols = self.size(1..6);
        self.list(1..6, |random| random.word(cols..cols + 1, alphabet).chars().collect())
    }

    /// From 0 to `n`, and perhaps empty.
    pub fn span(&mut self, n: usize) -> (usize, usize) {
        let (a, b) = (self.size(0..n + 1), self.size(0..n + 1));
        (a.min(b), a.max(b))
    }

    /// With loops and repeats, and costs from 0.
    pub fn edges(&mut self, nodes: usize) -> Vec<(usize, usize, i64)> {
        self.list(0..9, |random| (random.size(0..nodes), random.size(0..nodes), random.int(0..9)))
    }
}

pub fn subsets<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let Some((last, rest)) = items.split_last() else { return vec![Vec::new()] };
    let with_and_without = |subset: Vec<T>| [[&subset[..], &[last.clone()]].concat(), subset];
    subsets(rest).into_iter().flat_map(with_and_without).collect()
}

/// Every list of `length` numbers below `n`, in dictionary order.
pub fn sequences(n: usize, length: usize) -> Vec<Vec<usize>> {
    let digits = |code: usize| (0..length as u32).rev().map(|at| code / n.pow(at) % n).collect();
    (0..n.pow(length as u32)).map(digits).collect()
}

pub fn is_distinct<T: PartialEq>(items: &[T]) -> bool {
    (0..items.len()).all(|at| !items[..at].contains(&items[at]))
}

/// The cheapest costs from `start`, by trying every edge until nothing changes.
pub fn costs(nodes: usize, edges: &[(usize, usize, i64)], start: usize) -> Vec<Option<i64>> {
    let mut costs = vec![None; nodes];
    costs[start] = Some(0);
    loop {
        let mut offers = edges.iter().filter_map(|&(a, b, cost)| Some((b, costs[a]? + cost)));
        match offers.find(|&(node, offer)| costs[node].is_none_or(|known| offer < known)) {
            Some((node, offer)) => costs[node] = Some(offer),
            None => return costs,
        }
    }
}

/// The nodes that two-way edges join to `start`, itself included.
pub fn group(nodes: usize, edges: &[(usize, usize, i64)], start: usize) -> Vec<usize> {
    let both_ways: Vec<_> = edges.iter().flat_map(|&(a, b, _)| [(a, b, 0), (b, a, 0)]).collect();
    let costs = costs(nodes, &both_ways, start);
    (0..nodes).filter(|&node| costs[node].is_some()).collect()
}
