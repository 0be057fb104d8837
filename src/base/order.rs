//! Sorting that is compiled once. Each use of std's own sort, and each `BTreeSet` that is collected,
//! compiles the whole algorithm again, and together those were a tenth of the judge's build.

use std::cmp::Ordering;

/// Stable, and `key` is called once for each item.
pub fn sort_by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    let mut keys = Vec::new();
    for item in &*items {
        keys.push(key(item));
    }
    arrange(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| items.swap(a, b));
}

/// Sorted, and each once.
pub fn distinct<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_by_key(&mut items, T::clone);
    items.dedup();
    items
}

fn arrange(
    length: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));

    // Each cycle of the permutation is walked once, and its places are then marked as settled.
    for start in 0..length {
        let mut at = start;
        while sources[at] != start {
            let source = std::mem::replace(&mut sources[at], at);
            swap(at, source);
            at = source;
        }
        sources[at] = at;
    }
}
