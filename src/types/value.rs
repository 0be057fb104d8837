//! Values as a file spells them and as reports show them.

use std::collections::HashMap;
use std::fmt::{self, Display};

use crate::base::text::{Joined, Quoted};

/// Up to this many keys, a search is as fast as a map.
const SMALL: usize = 16;

/// 24 bytes, which keeps a parsed `[0,1,0,...]` within 12 times its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(Int),
    Float(f64),
    Bool(bool),
    Text(Box<str>),
    List(Vec<Value>),
    /// TOML has dates and tables, though no parameter takes one.
    Date(Box<str>),
    Table(Box<Table>),
}

/// Packed, because the alignment of `i128` would make every `Value` a third larger.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed(8))]
pub struct Int(pub i128);

impl Value {
    pub fn int(number: i128) -> Self {
        Self::Int(Int(number))
    }

    pub fn as_int(&self) -> Option<i128> {
        if let &Self::Int(Int(number)) = self { Some(number) } else { None }
    }

    /// An integer serves as a float.
    pub fn as_float(&self) -> Option<f64> {
        if let &Self::Float(number) = self { Some(number) } else { Some(self.as_int()? as f64) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

/// One line of TOML, which is also how the site writes a value.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            &Self::Int(Int(number)) => write!(f, "{number}"),
            Self::Float(number) if number.is_nan() => f.write_str("nan"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Text(text) => Quoted(text).fmt(f),
            Self::List(items) => write!(f, "[{}]", Joined(items)),
            Self::Date(date) => f.write_str(date),
            Self::Table(_) => f.write_str("{...}"),
        }
    }
}

/// A TOML table.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub offset: usize,
    pub origin: Origin,
    /// In file order. Only `push` adds to them.
    pub entries: Vec<Entry>,
    /// Where those after the first `SMALL` are, so that a file of many keys is still read quickly.
    #[allow(clippy::box_collection, reason = "each case is a table, and most have none")]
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
            // Each case is a table, so none keeps spare room.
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
