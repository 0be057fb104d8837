//! One `key = value` of `cases.toml`, read as what its key needs.

use std::time::Duration;

use super::{brief, toml};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::types::codec;
use crate::types::shape::Shape;
use crate::types::table::Entry;
use crate::types::value::Value;

pub struct Field<'a> {
    pub file: &'a Source,
    pub entry: &'a Entry,
}

impl Field<'_> {
    pub fn error(&self, cause: Message, fix: Message) -> Error {
        Error::new(cause, fix).at(self.file.place(self.entry.offset))
    }

    pub fn text(&self) -> Result<String> {
        match self.entry.value.as_text() {
            Some(text) => Ok(text.into()),
            None => {
                Err(self.unfit(message!("write text in quotes", "따옴표 안에 문자열을 쓰세요")))
            }
        }
    }

    pub fn truth(&self) -> Result<bool> {
        match self.entry.value {
            Value::Bool(truth) => Ok(truth),
            _ => Err(self.unfit(message!("write true or false", "true 또는 false를 쓰세요"))),
        }
    }

    pub fn margin(&self) -> Result<f64> {
        match self.entry.value.as_float() {
            Some(number @ 0.0..f64::INFINITY) => Ok(number),
            _ => Err(self.unfit(message!(
                "write a number from 0 up, such as 1e-6",
                "1e-6처럼 0 이상인 수를 쓰세요"
            ))),
        }
    }

    pub fn whole(&self, least: u64, most: u64) -> Result<u64> {
        match self.entry.value.as_int().map(u64::try_from) {
            Some(Ok(number)) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.unfit(message!(
                "write a whole number from {least} to {most}, without quotes",
                "{least} 이상 {most} 이하의 정수를 따옴표 없이 쓰세요",
                least,
                most
            ))),
        }
    }

    pub fn milliseconds(&self) -> Result<Duration> {
        self.whole(1, u32::MAX.into()).map(Duration::from_millis)
    }

    pub fn hash<T>(&self, parse: fn(&str) -> Option<T>) -> Result<T> {
        let fix = message!(
            "let `judge stress --fill` write it",
            "`judge stress --fill` 명령이 쓰게 하세요"
        );
        self.entry.value.as_text().and_then(parse).ok_or_else(|| self.unfit(fix))
    }

    /// An argument or a result, in the driver's bytes.
    pub fn encoded(&self, shape: &Shape) -> Result<Vec<u8>> {
        codec::encode(&self.entry.value, shape).or_else(|misfit| {
            let offset = toml::locate(self.file, self.entry.offset, &misfit.path)?;
            Err(misfit.in_file(&self.entry.key).at(self.file.place(offset)))
        })
    }

    fn unfit(&self, fix: Message) -> Error {
        let cause = message!(
            "`{key}` cannot be {value}",
            "`{key}` 키에 쓸 수 없는 값입니다: {value}",
            key = self.entry.key,
            value = brief(&self.entry.value)
        );
        self.error(cause, fix)
    }
}
