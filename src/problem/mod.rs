//! Reads `cases.toml` as far as it goes without the signature: settings, and tables of cases.

pub mod case;
pub mod toml;
pub mod workspace;

use std::time::Duration;

use crate::base::error::{Error, Result, suggest};
use crate::base::source::Source;
use crate::base::text::brief;
use crate::types::compare::Comparison;
use crate::types::table::{Entry, Table};
use crate::types::value::Value;

pub const TIME_LIMIT: &str = "time_limit_ms";
pub const KEYS: [&str; 8] =
    ["title", "url", TIME_LIMIT, "memory_limit_mb", "tolerance", "any_order", "case", "efficiency"];

pub struct Problem {
    pub file: Source,
    pub title: Option<String>,
    pub limits: Limits,
    pub comparison: Comparison,
    /// The accuracy cases, then the efficiency cases.
    pub tables: Vec<(Group, Box<Table>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Group {
    Accuracy,
    Efficiency,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory_bytes: 2048 << 20 }
    }
}

impl Problem {
    pub fn parse(file: Source) -> Result<Self> {
        let root = toml::parse(&file)?;
        let (limits, comparison) = (Limits::default(), Comparison::default());
        let mut problem = Self { file, title: None, limits, comparison, tables: Vec::new() };
        for entry in root.into_entries() {
            problem.take(entry)?;
        }
        problem.tables.sort_by_key(|(group, _)| *group);
        Ok(problem)
    }

    fn take(&mut self, entry: Entry) -> Result<()> {
        let (key, field) = (&*entry.key, Field { file: &self.file, entry: &entry });
        match key {
            "title" => self.title = Some(field.text()?),
            "url" => drop(field.text()?),
            TIME_LIMIT => self.limits.time = field.milliseconds()?,
            "memory_limit_mb" => self.limits.memory_bytes = field.whole(1, u32::MAX.into())? << 20,
            "tolerance" => {
                let number = entry.value.as_float().filter(|it| (0.0..f64::INFINITY).contains(it));
                self.comparison.tolerance =
                    field.require(number, "a number from 0 up, such as 1e-6")?;
            }
            "any_order" => {
                let truth = if let Value::Bool(truth) = entry.value { Some(truth) } else { None };
                self.comparison.any_order = field.require(truth, "true or false")?;
            }
            "case" => self.take_cases(Group::Accuracy, entry)?,
            "efficiency" => self.take_cases(Group::Efficiency, entry)?,
            _ => {
                let fix = suggest(key, &KEYS) + " (a case's own keys go under a `[[case]]` line)";
                return Err(field.error(format!("unknown key `{}`", brief(key)), fix));
            }
        }
        Ok(())
    }

    fn take_cases(&mut self, group: Group, entry: Entry) -> Result<()> {
        let key = entry.key;
        let fix = format!("start each case with `[[{key}]]`, in double brackets");
        let error = Error::new(format!("`{key}` must be a list of cases"), fix);
        let error = error.at(self.file.place(entry.offset));
        let Value::List(items) = entry.value else { return Err(error) };
        for item in items {
            let Value::Table(table) = item else { return Err(error) };
            self.tables.push((group, table));
        }
        Ok(())
    }
}

/// One `key = value` of the file.
pub struct Field<'a> {
    pub file: &'a Source,
    pub entry: &'a Entry,
}

impl Field<'_> {
    pub fn error(&self, cause: String, fix: String) -> Error {
        Error::new(cause, fix).at(self.file.place(self.entry.offset))
    }

    fn require<T>(&self, value: Option<T>, wanted: &str) -> Result<T> {
        let cause = || format!("`{}` cannot be {}", self.entry.key, brief(&self.entry.value));
        value.ok_or_else(|| self.error(cause(), format!("write {wanted}")))
    }

    pub fn text(&self) -> Result<String> {
        self.require(self.entry.value.as_text().map(String::from), "text in quotes")
    }

    pub fn whole(&self, least: u64, most: u64) -> Result<u64> {
        let number = self.entry.value.as_int().and_then(|number| u64::try_from(number).ok());
        let wanted = format!("a whole number from {least} to {most}, without quotes");
        self.require(number.filter(|number| (least..=most).contains(number)), &wanted)
    }

    pub fn milliseconds(&self) -> Result<Duration> {
        self.whole(1, u32::MAX.into()).map(Duration::from_millis)
    }
}
