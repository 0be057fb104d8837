//! A reader for all of TOML 1.1. This file moves through the text, and reads values.

mod hint;
mod keys;
mod scalar;
mod string;
pub mod write;

use crate::base::error::{Error, Result};
use crate::base::message::{Message, ToMessage, message};
use crate::base::source::Source;
use crate::types::value::{Origin, Table, Value};

const DEPTH_LIMIT: usize = 128;

pub fn parse(source: &Source) -> Result<Table> {
    let mut reader =
        Reader { source, at: source.text.len() - source.body().len(), is_whole_file: true };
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
    let mut reader = Reader { source, at: offset, is_whole_file: false };
    Ok((reader.value(0)?, reader.at))
}

/// Where the item at `path` of the array at `offset` starts. Items do not remember their
/// offsets, which would cost more memory than the items, so an error reads the array again.
pub fn locate(source: &Source, offset: usize, path: &[usize]) -> Result<usize> {
    let mut reader = Reader { source, at: offset, is_whole_file: false };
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
    /// Otherwise it reads one value, for someone who may never have heard of TOML.
    is_whole_file: bool,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    #[inline(always)] // It runs for each byte, and the dev profile would leave it a call.
    fn peek(&self) -> Option<u8> {
        self.source.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, expected: &str) -> bool {
        // The first byte settles most calls, and a long list makes several for each item.
        let found = self.peek() == Some(expected.as_bytes()[0])
            && (expected.len() == 1 || self.rest().starts_with(expected));
        if found {
            self.at += expected.len();
        }
        found
    }

    /// `wanted` must treat all bytes above ASCII alike, so as not to stop inside a character.
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.skip_while(wanted);
        &self.source.text[start..self.at]
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&wanted) {
            self.at += 1;
        }
    }

    fn invalid(&self, offset: usize, cause: Message, fix: Message) -> Error {
        let error = Error::new(cause, fix).at(self.source.place(offset));
        if !self.is_whole_file {
            return error;
        }
        let cause = message!("invalid TOML: {cause}", "잘못된 TOML: {cause}", cause = error.cause);
        Error { cause: cause.into(), ..error }
    }

    /// The error for whatever comes next. A recognised slip gets its own fix in place of `fix`.
    fn expected(&self, what: impl ToMessage, fix: Message) -> Error {
        let found = hint::describe(self.rest());
        let cause = message!(
            "expected {what}, found {found}",
            "{what} 자리에 다른 것이 있습니다: {found}",
            what,
            found
        );
        self.invalid(self.at, cause, hint::for_text(self.rest()).unwrap_or(fix))
    }

    fn spaces(&mut self) {
        self.skip_while(|byte| byte == b' ' || byte == b'\t');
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
        self.skip_while(|byte| byte == b'\t' || !byte.is_ascii_control());
        if self.line_break() || self.peek().is_none() {
            return Ok(true);
        }
        let fix = message!("delete the control character", "제어 문자를 지우세요");
        Err(self.expected(message!("the end of the comment", "주석 끝"), fix))
    }

    fn blank(&mut self) -> Result<()> {
        while self.rest_of_line()? {}
        Ok(())
    }

    fn end_of_line(&mut self) -> Result<()> {
        if self.rest_of_line()? || self.peek().is_none() {
            return Ok(());
        }
        let fix =
            message!("write one `key = value` on each line", "한 줄에 `키 = 값` 하나만 쓰세요");
        Err(self.expected(hint::line_end(), fix))
    }

    fn check_depth(&self, depth: usize) -> Result<()> {
        if depth <= DEPTH_LIMIT {
            return Ok(());
        }
        let limit = DEPTH_LIMIT;
        let cause = message!(
            "nesting is deeper than the limit of {limit}",
            "중첩이 한도인 {limit}겹을 넘습니다",
            limit
        );
        let fix = message!("close the brackets, or flatten it", "괄호를 닫거나 중첩을 줄이세요");
        Err(Error::new(cause, fix).at(self.source.place(self.at)))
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
                let what = message!("`,` or `{close}`", "`,` 또는 `{close}`", close);
                let fix = message!("put a comma between items", "원소 사이에 쉼표를 넣으세요");
                return Err(self.expected(what, fix));
            }
        }
    }

    /// An array that runs into the next key or case was left open: that is the line to show.
    fn check_still_open(&self, opened: usize, close: &str) -> Result<()> {
        if self.peek().is_none() || close == "]" && hint::starts_a_statement(self.rest()) {
            let cause = message!(
                "a bracket on this line is never closed",
                "이 줄의 괄호가 닫히지 않았습니다"
            );
            let fix =
                message!("add the missing `{close}`", "빠진 `{close}` 괄호를 넣으세요", close);
            return Err(self.invalid(opened, cause, fix));
        }
        Ok(())
    }
}

fn is_bare(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}
