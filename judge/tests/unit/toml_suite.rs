//! The reader against toml-lang/toml-test: the decoded values, not only accepted or refused.

use std::fs;
use std::path::{Path, PathBuf};

use super::json::Json;
use crate::base::source::Source;
use crate::problem::toml;
use crate::types::value::Value;

fn toml_files(folder: &Path) -> Vec<PathBuf> {
    let paths =
        fs::read_dir(folder).expect("the suite is there").map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { toml_files(&path) } else { vec![path] });
    files.filter(|file| file.extension() == Some("toml".as_ref())).collect()
}

/// A date or time with one separator, with seconds, and with no trailing zeros in its fraction.
fn canonical_date(date: &str) -> String {
    let mut date = date.to_uppercase().replace(' ', "T");
    if let Some(colon) = date.find(':').filter(|&at| !date[at + 3..].starts_with(':')) {
        date.insert_str(colon + 3, ":00");
    }
    let Some((whole, rest)) = date.split_once('.') else { return date };
    let (fraction, zone) = rest.split_at(rest.find(['Z', '+', '-']).unwrap_or(rest.len()));
    format!("{whole}.{}{zone}", fraction.trim_end_matches('0'))
}

fn is_same(value: &Value, expected: &Json) -> bool {
    let tagged = || (expected["type"].text(), expected["value"].text());
    match (value, expected) {
        (Value::Table(table), Json::Object(fields)) => {
            let has = |(key, field): (&String, _)| {
                table.get(key).is_some_and(|it| is_same(&it.value, field))
            };
            table.clone().entries.len() == fields.len() && fields.iter().all(has)
        }
        (Value::List(items), Json::List(others)) => {
            items.len() == others.len() && items.iter().zip(others).all(|(a, b)| is_same(a, b))
        }
        (Value::Text(text), _) => tagged() == ("string", text),
        (Value::Int(_), _) => tagged() == ("integer", &value.to_string()),
        (Value::Bool(_), _) => tagged() == ("bool", &value.to_string()),
        (Value::Float(_), _) => {
            tagged().0 == "float"
                && Value::Float(expected["value"].number()).to_string() == value.to_string()
        }
        (Value::Date(date), _) => canonical_date(date) == canonical_date(tagged().1),
        _ => false,
    }
}

#[test]
#[ignore = "needs the toml-test files in ../shared"]
fn values_match_the_suite() {
    let suite = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/toml-test");
    let read = |file: &Path| toml::parse(&Source::open(file, &file.to_string_lossy())?);
    let [valid, invalid] = ["valid", "invalid"].map(|kind| toml_files(&suite.join(kind)));
    assert!(valid.len() > 200 && invalid.len() > 400);
    for file in valid {
        let expected = Json::parse(&fs::read_to_string(file.with_extension("json")).unwrap());
        let value = Value::Table(read(&file).unwrap().into());
        assert!(is_same(&value, &expected), "{file:?}: {value:?}");
    }
    invalid.iter().for_each(|file| assert!(read(file).is_err(), "{file:?}"));
}
