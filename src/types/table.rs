//! A TOML table. Each case is one, so a small table has to be cheap.

use std::collections::HashMap;

use super::value::Value;

/// Up to this many keys, a search is as fast as a map.
const SMALL: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub offset: usize,
    pub origin: Origin,
    /// In file order.
    entries: Vec<Entry>,
    /// Where the entries after the first `SMALL` are.
    #[allow(clippy::box_collection, reason = "most tables have none")]
    overflow: Option<Box<HashMap<Box<str>, usize>>>,
}

/// How a table came to be, which decides what later lines may add to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Implied,
    Header,
    DottedKey,
    Inline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: Box<str>,
    /// Where the value, or the header that made it, starts in the file.
    pub offset: usize,
    pub value: Value,
}

impl Table {
    pub fn new(offset: usize, origin: Origin) -> Self {
        Self { offset, origin, entries: Vec::new(), overflow: None }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        Some(&self.entries[self.position(key)?])
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// The entry under `key`, which becomes an implied table if it is new.
    pub fn child(&mut self, key: &str, offset: usize) -> &mut Entry {
        let position = self.position(key).unwrap_or_else(|| {
            let value = Value::Table(Self::new(offset, Origin::Implied).into());
            self.push(Entry { key: key.into(), offset, value });
            self.entries.len() - 1
        });
        &mut self.entries[position]
    }

    /// The key must be new.
    pub fn push(&mut self, entry: Entry) {
        if self.entries.len() < SMALL {
            self.entries.reserve_exact(1);
        } else {
            self.overflow.get_or_insert_default().insert(entry.key.clone(), self.entries.len());
        }
        self.entries.push(entry);
    }

    fn position(&self, key: &str) -> Option<usize> {
        let among_first = self.entries.iter().take(SMALL).position(|entry| *entry.key == *key);
        among_first.or_else(|| self.overflow.as_ref()?.get(key).copied())
    }
}
