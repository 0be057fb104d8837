//! TOML's keys and headers, and the rules on which tables they may add to.

use super::{Reader, hint, is_bare};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::problem::brief;
use crate::types::value::{Entry, Origin, Table, Value};

impl Reader<'_> {
    /// The `key = value` lines up to the next header.
    pub(super) fn section(&mut self, table: &mut Table) -> Result<()> {
        self.blank()?;
        while self.peek().is_some_and(|byte| byte != b'[') {
            self.pair(table, 0)?;
            self.end_of_line()?;
            self.blank()?;
        }
        Ok(())
    }

    pub(super) fn pair(&mut self, mut table: &mut Table, depth: usize) -> Result<()> {
        let start = self.at;
        let (parents, key) = self.key()?;
        if !self.eat("=") {
            return Err(self.no_equals_sign(start, &key, depth));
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
    pub(super) fn header<'t>(&mut self, mut table: &'t mut Table) -> Result<&'t mut Table> {
        let start = self.at;
        let is_array = self.rest().starts_with("[[");
        self.eat(if is_array { "[[" } else { "[" });
        let (parents, key) = self.key()?;
        if !self.eat(if is_array { "]]" } else { "]" }) {
            let fix = message!(
                "a header reads `[[case]]`; an array needs `key = ` before it on its line",
                "헤더는 `[[case]]`처럼 쓰고, 배열은 같은 줄의 `키 = ` 뒤에 쓰세요"
            );
            let what = message!("the header's closing brackets", "헤더의 닫는 대괄호");
            return Err(self.expected(what, fix));
        }

        for parent in parents {
            let Entry { offset, value, .. } = table.child(&parent, start);
            table = open_table(value).ok_or_else(|| self.defined_twice(start, &parent, *offset))?;
        }

        let is_new = table.get(&key).is_none();
        let Entry { offset, value, .. } = table.child(&key, start);
        let element = Value::Table(Table::new(start, Origin::Header).into());
        match value {
            _ if is_array && is_new => *value = Value::List(vec![element]),
            Value::List(items) if is_array && is_table_array(items) => items.push(element),
            Value::Table(inner) if !is_array && inner.origin == Origin::Implied => {
                inner.origin = Origin::Header;
            }
            _ => return Err(self.defined_twice(start, &key, *offset)),
        }
        Ok(open_table(value).expect("each arm above leaves an open table"))
    }

    /// A dotted key, as the tables that it passes through and its last part.
    fn key(&mut self) -> Result<(Vec<Box<str>>, Box<str>)> {
        let mut parents = Vec::new();
        loop {
            self.spaces();
            let part = match self.peek() {
                Some(quote @ (b'"' | b'\'')) => self.string(quote, false)?,
                _ => match self.take_while(is_bare) {
                    "" => return Err(self.expected(message!("a key", "키"), hint::key())),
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

    fn no_equals_sign(&self, start: usize, key: &str, depth: usize) -> Error {
        if depth > 0 && self.rest().starts_with([',', '}']) {
            let cause = message!(
                "braces hold only `key = value` pairs",
                "중괄호에는 `키 = 값` 쌍만 넣습니다"
            );
            let fix = message!(
                "write an array as `[1, 2]`, not `{1, 2}`",
                "배열은 `{1, 2}` 대신 `[1, 2]`처럼 쓰세요"
            );
            return self.invalid(start, cause, fix);
        }
        let what = message!("`=` after `{key}`", "`{key}` 뒤의 `=`", key = brief(key));
        self.expected(what, hint::key())
    }

    fn defined_twice(&self, offset: usize, key: &str, earlier: usize) -> Error {
        let cause = message!(
            "`{key}` is already defined on line {line}",
            "`{key}` 키는 {line}번째 줄에 이미 있습니다",
            key = brief(key),
            line = self.source.line(earlier)
        );
        let fix = message!(
            "start each case with `[[case]]`, in double brackets, and give a key only once",
            "케이스마다 대괄호를 두 겹으로 쓴 `[[case]]` 줄로 시작하고, 키는 한 번만 쓰세요"
        );
        self.invalid(offset, cause, fix)
    }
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
