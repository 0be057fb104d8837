//! A problem on disk: finding its folder, and reading `cases.toml` into cases.
//!
//! It may use `base`, `driver` and `types`. This file reads as far as it can without the solution's
//! signature: the settings, and the tables of the cases.

pub mod bind;
pub mod case;
pub mod catalogue;
pub mod essence;
mod field;
pub mod fill;
pub mod folder;
pub mod many;
pub mod names;
pub mod selection;
pub mod toml;
pub mod workspace;

use std::time::Duration;

use catalogue::Catalogue;
use field::Field;
use fill::Fill;
use folder::{Folder, rust_name};

use crate::base::error::{Error, Result, suggest};
use crate::base::message::message;
use crate::base::order;
use crate::base::source::Source;
use crate::base::text::brief;
use crate::types::compare::Comparison;
use crate::types::value::{Entry, Table, Value};

pub const TIME_LIMIT: &str = "time_limit_ms";
pub const KEYS: &[&str] = &[
    "title",
    "url",
    "level",
    "tags",
    "order",
    "techniques",
    "reference",
    "fill",
    "leetcode",
    "examples",
    TIME_LIMIT,
    "memory_limit_mb",
    "tolerance",
    "any_order",
    "stdio",
    "overflow_checks",
    "efficiency_points",
    "case",
    "efficiency",
    "challenge",
];

pub struct Problem {
    pub file: Source,
    pub catalogue: Catalogue,
    /// The file that is trusted as a `reference.*` is, and the place of that key.
    pub reference: Option<(String, String)>,
    pub fill: Fill,
    /// The name of LeetCode's function, or its whole Rust signature.
    pub leetcode: Option<String>,
    /// How many of the cases came from the page.
    pub examples: usize,
    pub limits: Limits,
    pub rules: Rules,
    pub comparison: Comparison,
    /// What the efficiency cases share of the 100 points. Without it, all cases weigh the same.
    pub efficiency_points: Option<f64>,
    /// In the order of their groups.
    pub tables: Vec<(Group, Box<Table>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Group {
    Accuracy,
    Efficiency,
    /// A worst case that the site does not try. It earns no points.
    Challenge,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Accuracy, Self::Efficiency, Self::Challenge];

    /// The header of its tables in `cases.toml`.
    pub fn key(self) -> &'static str {
        ["case", "efficiency", "challenge"][self as usize]
    }

    /// What `--case` has before the number.
    pub fn prefix(self) -> &'static str {
        ["", "e", "c"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// What the problem says of how its solutions are built.
#[derive(Clone, Copy, Hash)]
pub struct Rules {
    /// Without them, a type that is too narrow gives a silent wrong answer.
    pub overflow_checks: bool,
    /// On the site, a solution reads stdin and prints.
    pub stdio: bool,
    /// The name of LeetCode's function, which a reference from there has in place of `solution`.
    pub leetcode: Option<&'static str>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { overflow_checks: true, stdio: false, leetcode: None }
    }
}

impl Limits {
    /// For a checker or a reference, whatever the problem's own limits are.
    pub const HELPER: Self = Self { time: Duration::from_secs(5), memory_bytes: 2048 << 20 };
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory_bytes: 2048 << 20 }
    }
}

impl Problem {
    pub fn parse(file: Source) -> Result<Self> {
        let root = toml::parse(&file)?;
        let mut problem = Self {
            file,
            catalogue: Catalogue::default(),
            reference: None,
            fill: Fill::default(),
            leetcode: None,
            examples: 0,
            rules: Rules::default(),
            limits: Limits::default(),
            comparison: Comparison::default(),
            efficiency_points: None,
            tables: Vec::new(),
        };

        for entry in root.entries {
            problem.take(entry)?;
        }
        problem.comparison.doubts_the_order = !problem.catalogue.is_course;
        order::sort_by_key(&mut problem.tables, |(group, _)| *group);
        Ok(problem)
    }

    pub fn require_cases(&self) -> Result<()> {
        if self.tables.iter().any(|(group, _)| *group != Group::Challenge) {
            return Ok(());
        }
        let cause = match self.tables[..] {
            [] => message!("the file has no cases", "파일에 케이스가 없습니다"),
            _ => message!("the file has only challenges", "파일에 도전만 있습니다"),
        };
        let fix = message!(
            "add a `[[case]]` line, and under it a line for each parameter and `result`",
            "`[[case]]` 줄을 쓰고 그 아래에 매개변수와 `result`를 한 줄씩 적으세요"
        );
        Err(Error::new(cause, fix).at(self.file.place(0)))
    }

    /// The file that `reference` names, as `--solution` would name it.
    pub fn named_reference(&self, folder: &Folder) -> Result<Option<String>> {
        let Some((typed, place)) = &self.reference else { return Ok(None) };
        let name = rust_name(typed);
        // A learner may have deleted the key, so as not to peek.
        if self.catalogue.is_course && !folder.has_rust(&name) {
            return Ok(None);
        }
        let cause = message!(
            "`reference` names no solution of this problem",
            "`reference` 키에 적은 풀이가 이 문제에 없습니다"
        );
        folder.code(&name).map_err(|error| error.under(cause).at(place))?;
        Ok(Some(name))
    }

    fn take(&mut self, entry: Entry) -> Result<()> {
        let field = Field { file: &self.file, entry: &entry };
        if self.catalogue.take(&field)? {
            return Ok(());
        }
        match &*entry.key {
            "reference" => self.reference = Some((field.text()?, self.file.place(entry.offset))),
            "fill" => self.fill = Fill::read(&field)?,
            TIME_LIMIT => self.limits.time = field.milliseconds()?,
            "memory_limit_mb" => self.limits.memory_bytes = field.whole(1, u32::MAX.into())? << 20,
            "tolerance" => self.comparison.tolerance = field.margin()?,
            "any_order" => self.comparison.any_order = field.truth()?,
            "leetcode" => {
                self.leetcode = Some(field.text()?);
                self.rules.leetcode = self.leetcode.as_deref().and_then(function_name);
            }
            "examples" => self.examples = field.whole(0, u32::MAX.into())? as usize,
            "overflow_checks" => self.rules.overflow_checks = field.truth()?,
            "stdio" => {
                self.rules.stdio = field.truth()?;
                self.comparison.ignores_line_ends = self.rules.stdio;
            }
            "efficiency_points" => self.efficiency_points = Some(field.points()?),
            "case" => self.take_cases(Group::Accuracy, entry)?,
            "efficiency" => self.take_cases(Group::Efficiency, entry)?,
            "challenge" => self.take_cases(Group::Challenge, entry)?,
            key => {
                let cause =
                    message!("unknown key `{key}`", "알 수 없는 키 `{key}`", key = brief(key));
                let fix = message!(
                    "{suggestion} (a case's own keys go under a `[[case]]` line)",
                    "{suggestion} (케이스의 키는 `[[case]]` 줄 아래에 씁니다)",
                    suggestion = suggest(key, KEYS)
                );
                return Err(field.error(cause, fix));
            }
        }
        Ok(())
    }

    fn take_cases(&mut self, group: Group, entry: Entry) -> Result<()> {
        let key = entry.key;
        let cause = message!(
            "`{key}` must be a list of cases",
            "`{key}` 키는 케이스의 목록이어야 합니다",
            key
        );
        let fix = message!(
            "start each case with `[[{key}]]`, in double brackets",
            "케이스마다 대괄호를 두 겹으로 쓴 `[[{key}]]` 줄로 시작하세요",
            key
        );
        let error = Error::new(cause, fix).at(self.file.place(entry.offset));

        let Value::List(items) = entry.value else { return Err(error) };
        for item in items {
            let Value::Table(table) = item else { return Err(error) };
            self.tables.push((group, table));
        }
        Ok(())
    }
}

/// From a name or a whole signature. These few bytes are leaked, so that `Rules` can be copied.
fn function_name(leetcode: &str) -> Option<&'static str> {
    let name = leetcode.split(['(', '<']).next()?.split_whitespace().last()?;
    Some(name.to_owned().leak())
}
