//! One `key = value` of `cases.toml`, read as what its key needs.

use std::time::Duration;

use super::{brief, toml};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::types::codec;
use crate::types::shape::Shape;
use crate::types::value::{Entry, Value};

pub struct Field<'a> {
    pub file: &'a Source,
    pub entry: &'a Entry,
}

impl<'a> Field<'a> {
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

    pub fn points(&self) -> Result<f64> {
        match self.entry.value.as_float() {
            Some(number @ 0.0..=100.0) => Ok(number),
            _ => Err(self.unfit(message!(
                "write a number from 0 to 100, such as 46.2",
                "46.2처럼 0 이상 100 이하인 수를 쓰세요"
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

    pub fn words(&self) -> Result<Vec<String>> {
        let word = |item: &Value| item.as_text().filter(|it| !it.is_empty()).map(String::from);
        let words = self.entry.value.as_list().and_then(|items| items.iter().map(word).collect());
        words.ok_or_else(|| {
            self.unfit(message!(
                "write a list of words in quotes, such as [\"kit\", \"greedy\"]",
                "[\"kit\", \"greedy\"]처럼 따옴표로 감싼 낱말의 배열을 쓰세요"
            ))
        })
    }

    pub fn seeds(&self, most: usize) -> Result<Vec<u64>> {
        let seed = |item: &Value| u64::try_from(item.as_int()?).ok();
        let items = self.entry.value.as_list().filter(|items| items.len() <= most);
        items.and_then(|items| items.iter().map(seed).collect()).ok_or_else(|| {
            self.unfit(message!(
                "write a list of at most {most} whole numbers from 0 up, such as [1, 7]",
                "[1, 7]처럼 0 이상인 정수를 {most}개까지 담은 배열을 쓰세요",
                most
            ))
        })
    }

    /// Its own keys. `example` shows how it is written.
    pub fn table(&self, example: &str) -> Result<Vec<Field<'a>>> {
        let Value::Table(table) = &self.entry.value else {
            return Err(self.unfit(message!(
                "write it like `{example}`",
                "`{example}`처럼 쓰세요",
                example
            )));
        };
        Ok(table.entries.iter().map(|entry| Field { file: self.file, entry }).collect())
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
