//! Adds cases to the text of a `cases.toml`, and leaves every byte that is there.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::source::Source;
use crate::problem::toml;
use crate::types::encoded::Encoded;
use crate::types::signature::{Signature, fold};
use crate::types::value::Value;

/// A case's keys and values.
pub type Pairs = Vec<(String, Value)>;

pub fn number(key: &str, value: u64) -> (String, Value) {
    (key.into(), Value::int(value.into()))
}

pub fn text(key: &str, value: String) -> (String, Value) {
    (key.into(), Value::Text(value.into()))
}

pub struct Addition<'a> {
    /// That of a `Group`.
    pub key: &'a str,
    pub cases: &'a [Pairs],
    /// Comment lines to go around them.
    pub above: String,
    pub below: String,
}

impl Addition<'_> {
    /// The file with the cases in place of `replaced`, or else after the others of their kind.
    pub fn to(&self, file: &Source, replaced: Option<Range<usize>>) -> Result<Source> {
        let headed: Vec<String> =
            self.cases.iter().map(|it| toml::write::table(self.key, it)).collect();
        let headed = self.framed(&headed.join("\n"));
        let inline = self
            .framed(&self.cases.iter().map(|it| toml::write::inline_table(it)).collect::<String>());

        let mut ways = Vec::new();
        if let Some(range) = replaced {
            ways.extend([(range.clone(), headed), (range, inline)]);
        } else {
            let gap = if file.text.ends_with('\n') { "\n" } else { "\n\n" };
            ways.push((file.text.len()..file.text.len(), gap.to_owned() + &headed));
            ways.extend(self.added_to_array(file, &inline)?);
        }

        let line_end = if file.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut files = ways.into_iter().map(|(range, text)| {
            let mut new = file.text.clone();
            new.replace_range(range, &text.replace('\n', line_end));
            Source::new(&file.label, new)
        });
        files.find(|new| toml::parse(new).is_ok()).ok_or_else(|| {
            let cause = message!(
                "the case does not fit into this file",
                "이 파일에는 케이스를 넣을 수 없습니다"
            );
            let fix = message!(
                "start each case with a `[[case]]` line",
                "케이스마다 `[[case]]` 줄로 시작하세요"
            );
            Error::new(cause, fix).at(&file.label)
        })
    }

    fn framed(&self, cases: &str) -> String {
        format!("{}{cases}{}", self.above, self.below)
    }

    /// TOML lets no header add to `case = [...]`, whose last item may or may not have its comma.
    fn added_to_array(&self, file: &Source, inline: &str) -> Result<Vec<(Range<usize>, String)>> {
        let start = toml::parse(file)?.get(self.key).map(|entry| entry.offset);
        let Some(Ok((_, end))) = start.map(|start| toml::value_at(file, start)) else {
            return Ok(Vec::new());
        };

        let gap = if self.above.is_empty() { " " } else { "\n" };
        Ok([" ", ","].map(|comma| (end - 1..end - 1, format!("{comma}{gap}{inline}"))).into())
    }
}

/// A written case. It has no note if a parameter has taken that key.
pub fn written(
    signature: &Signature,
    input: &[u8],
    expected: &[u8],
    note: Option<String>,
) -> Pairs {
    let shape = signature.input();
    let values = Encoded::new(input, &shape)
        .items()
        .chain([Encoded::new(expected, &signature.returns.shape)]);
    let mut pairs: Pairs =
        signature.keys().map(String::from).zip(values.map(Encoded::value)).collect();

    if let Some(note) = note.filter(|_| signature.keys().all(|key| fold(key) != "note")) {
        pairs.insert(0, ("note".into(), Value::Text(note.into())));
    }
    pairs
}
