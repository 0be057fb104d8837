//! What in a `cases.toml` can decide a verdict, whatever its layout, comments and notes.

use super::toml;
use crate::base::error::Result;
use crate::base::source::Source;
use crate::types::value::Value;

const INCIDENTAL: [&str; 9] =
    ["title", "url", "level", "tags", "order", "techniques", "reference", "fill", "examples"];
const NOTES: [&str; 2] = ["note", "note_ko"];

pub fn of(file: &Source) -> Result<String> {
    let root = toml::parse(file)?;
    let mut lines = Vec::new();
    for entry in root.entries.iter().filter(|it| !INCIDENTAL.contains(&&*it.key)) {
        let Some(cases) = entry.value.as_list() else {
            lines.push(format!("{} = {}", entry.key, entry.value));
            continue;
        };
        for case in cases {
            let Value::Table(case) = case else { continue };
            lines.push(format!("[[{}]]", entry.key));
            let graded = case.entries.iter().filter(|it| !NOTES.contains(&&*it.key));
            lines.extend(graded.map(|it| format!("{} = {}", it.key, it.value)));
        }
    }
    Ok(lines.join("\n"))
}
