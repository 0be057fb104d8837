//! A reader for all of TOML 1.1. This file reads the structure: keys, headers, arrays, tables.

mod hint;
mod scalar;
mod string;
pub mod write;

use std::fmt::Display;

use crate::base::error::{Error, Result};
use crate::base::source::Source;
use crate::base::text::brief;
use crate::types::table::{Entry, Origin, Table};
use crate::types::value::Value;

const DEPTH_LIMIT: usize = 128;

pub fn parse(source: &Source) -> Result<Table> {
    let mut reader = Reader { source, at: source.text.len() - source.body().len() };
    let mut root = Table::new(0, Origin::Header);
    reader.section(&mut root)?;
    while reader.peek().is_some() {
        let table = reader.header(&mut root)?;
        reader.end_of_line()?;
        reader.section(table)?;
    }
    Ok(root)
}

/// The value that starts at `offset`, and the offset just past it.
pub fn value_at(source: &Source, offset: usize) -> Result<(Value, usize)> {
    let mut reader = Reader { source, at: offset };
    Ok((reader.value(0)?, reader.at))
}

/// Where the item at `path` of the array at `offset` starts. Items do not remember their
/// offsets, which would cost more memory than the items, so an error reads the array again.
pub fn locate(source: &Source, offset: usize, path: &[usize]) -> Result<usize> {
    let mut reader = Reader { source, at: offset };
    for &index in path {
        if !reader.eat("[") {
            break;
        }
        for _ in 0..index {
            reader.blank()?;
            reader.value(0)?;
            reader.blank()?;
            reader.eat(",");
        }
        reader.blank()?;
    }
    Ok(reader.at)
}

struct Reader<'a> {
    source: &'a Source,
    at: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    fn peek(&self) -> Option<u8> {
        self.source.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    /// `wanted` must treat all bytes above ASCII alike, so as not to stop inside a character.
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().position(|byte| !wanted(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn invalid(&self, offset: usize, cause: impl Display, fix: impl Display) -> Error {
        Error::new(format!("invalid TOML: {cause}"), fix).at(self.source.place(offset))
    }

    /// The error for whatever comes next. A recognised slip gets its own fix in place of `fix`.
    fn expected(&self, what: &str, fix: &str) -> Error {
        let cause = format!("expected {what}, found {}", hint::describe(self.rest()));
        self.invalid(self.at, cause, hint::for_text(self.rest()).unwrap_or(fix))
    }

    fn spaces(&mut self) {
        self.take_while(|byte| byte == b' ' || byte == b'\t');
    }

    fn line_break(&mut self) -> bool {
        self.eat("\n") || self.eat("\r\n")
    }

    /// Skips spaces and a comment, then reports whether the line ended.
    fn rest_of_line(&mut self) -> Result<bool> {
        self.spaces();
        if !self.eat("#") {
            return Ok(self.line_break());
        }
        self.take_while(|byte| byte == b'\t' || !byte.is_ascii_control());
        if self.line_break() || self.peek().is_none() {
            return Ok(true);
        }
        Err(self.expected("the end of the comment", "delete the control character"))
    }

    fn blank(&mut self) -> Result<()> {
        while self.rest_of_line()? {}
        Ok(())
    }

    fn end_of_line(&mut self) -> Result<()> {
        if self.rest_of_line()? || self.peek().is_none() {
            return Ok(());
        }
        Err(self.expected("the end of the line", "write one `key = value` on each line"))
    }

    /// The `key = value` lines up to the next header.
    fn section(&mut self, table: &mut Table) -> Result<()> {
        self.blank()?;
        while self.peek().is_some_and(|byte| byte != b'[') {
            self.pair(table, 0)?;
            self.end_of_line()?;
            self.blank()?;
        }
        Ok(())
    }

    /// A dotted key, as the tables that it passes through and its last part.
    fn key(&mut self) -> Result<(Vec<Box<str>>, Box<str>)> {
        let mut parents = Vec::new();
        loop {
            self.spaces();
            let part = match self.peek() {
                Some(quote @ (b'"' | b'\'')) => self.string(quote, false)?,
                _ => match self.take_while(is_bare) {
                    "" => return Err(self.expected("a key", hint::KEY)),
                    word => word.into(),
                },
            };
            self.spaces();
            if !self.eat(".") {
                return Ok((parents, part));
            }
            parents.push(part);
            self.check_depth(parents.len())?;
        }
    }

    fn check_depth(&self, depth: usize) -> Result<()> {
        if depth <= DEPTH_LIMIT {
            return Ok(());
        }
        let cause = format!("nesting is deeper than the limit of {DEPTH_LIMIT}");
        Err(Error::new(cause, "close the brackets, or flatten it").at(self.source.place(self.at)))
    }

    fn defined_twice(&self, offset: usize, key: &str, earlier: usize) -> Error {
        let (key, line) = (brief(key), self.source.line(earlier));
        let fix = "start each case with `[[case]]`, in double brackets, and give a key only once";
        self.invalid(offset, format!("`{key}` is already defined on line {line}"), fix)
    }

    fn pair(&mut self, mut table: &mut Table, depth: usize) -> Result<()> {
        let start = self.at;
        let (parents, key) = self.key()?;
        if !self.eat("=") {
            if depth > 0 && self.rest().starts_with([',', '}']) {
                let fix = "write an array as `[1, 2]`, not `{1, 2}`";
                return Err(self.invalid(start, "braces hold only `key = value` pairs", fix));
            }
            return Err(self.expected(&format!("`=` after `{}`", brief(&key)), hint::KEY));
        }
        self.spaces();
        let entry = Entry { key, offset: self.at, value: self.value(depth + parents.len())? };
        for parent in parents {
            let Entry { offset, value, .. } = table.child(&parent, start);
            table = match value {
                Value::Table(inner) if !matches!(inner.origin, Origin::Header | Origin::Inline) => {
                    inner.origin = Origin::DottedKey;
                    inner
                }
                _ => return Err(self.defined_twice(start, &parent, *offset)),
            };
        }
        if let Some(earlier) = table.get(&entry.key) {
            return Err(self.defined_twice(start, &entry.key, earlier.offset));
        }
        table.push(entry);
        Ok(())
    }

    /// Reads `[a.b]` or `[[a.b]]` and returns the table that it opens.
    fn header<'t>(&mut self, mut table: &'t mut Table) -> Result<&'t mut Table> {
        let start = self.at;
        let is_array = self.eat("[[") || !self.eat("[");
        let (parents, key) = self.key()?;
        if !self.eat(if is_array { "]]" } else { "]" }) {
            let fix = "a header reads `[[case]]`; an array needs `key = ` before it on its line";
            return Err(self.expected("the header's closing brackets", fix));
        }
        for parent in parents {
            let Entry { offset, value, .. } = table.child(&parent, start);
            table = open_table(value).ok_or_else(|| self.defined_twice(start, &parent, *offset))?;
        }
        let is_new = table.get(&key).is_none();
        let Entry { offset, value, .. } = table.child(&key, start);
        let element = || Value::Table(Table::new(start, Origin::Header).into());
        match value {
            _ if is_array && is_new => *value = Value::List(vec![element()]),
            Value::List(items) if is_array && is_table_array(items) => items.push(element()),
            Value::Table(inner) if !is_array && inner.origin == Origin::Implied => {
                inner.origin = Origin::Header;
            }
            _ => return Err(self.defined_twice(start, &key, *offset)),
        }
        Ok(open_table(value).expect("each arm above leaves an open table"))
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        let start = self.at;
        match self.peek() {
            Some(quote @ (b'"' | b'\'')) => self.string(quote, true).map(Value::Text),
            Some(b'[') => {
                let mut items = Vec::new();
                self.items("]", depth, |reader| reader.value(depth + 1).map(|it| items.push(it)))?;
                // A short list moves to a buffer of its own size, as shrinking would leave a hole.
                if items.len() < 1024 {
                    let mut exact = Vec::with_capacity(items.len());
                    exact.append(&mut items);
                    items = exact;
                }
                Ok(Value::List(items))
            }
            Some(b'{') => {
                let mut table = Table::new(start, Origin::Inline);
                self.items("}", depth, |reader| reader.pair(&mut table, depth + 1))?;
                Ok(Value::Table(table.into()))
            }
            _ => self.scalar(),
        }
    }

    /// Comma-separated items, from the opening bracket through `close`.
    fn items(
        &mut self,
        close: &str,
        depth: usize,
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.check_depth(depth + 1)?;
        let opened = self.at;
        self.at += 1;
        loop {
            self.blank()?;
            if self.eat(close) {
                return Ok(());
            }
            self.check_still_open(opened, close)?;
            item(self)?;
            self.blank()?;
            if !self.eat(",") && !self.rest().starts_with(close) {
                self.check_still_open(opened, close)?;
                return Err(
                    self.expected(&format!("`,` or `{close}`"), "put a comma between items")
                );
            }
        }
    }

    /// An array that runs into the next key or case was left open: that is the line to show.
    fn check_still_open(&self, opened: usize, close: &str) -> Result<()> {
        if self.peek().is_none() || close == "]" && hint::starts_a_statement(self.rest()) {
            let fix = format!("add the missing `{close}`");
            return Err(self.invalid(opened, "a bracket on this line is never closed", fix));
        }
        Ok(())
    }
}

fn is_bare(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}

fn is_table_array(items: &[Value]) -> bool {
    matches!(items.last(), Some(Value::Table(last)) if last.origin == Origin::Header)
}

/// The table that a header may go on into.
fn open_table(value: &mut Value) -> Option<&mut Table> {
    match value {
        Value::Table(table) if table.origin != Origin::Inline => Some(table),
        Value::List(items) => open_table(items.last_mut()?),
        _ => None,
    }
}
