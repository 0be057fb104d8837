//! Writes values as TOML that is pleasant to edit.

use super::is_bare;
use crate::base::text::Quoted;
use crate::types::map::is_map;
use crate::types::value::Value;

const LINE_WIDTH: usize = 100;
const MOST_ROWS: usize = 12;

/// A `[[name]]` with these keys and values.
pub fn table(name: &str, pairs: &[(String, Value)]) -> String {
    let lines: String = pairs.iter().map(|(key, value)| pair(key, value) + "\n").collect();
    format!("[[{name}]]\n{lines}")
}

/// The same as an item of `name = [...]`.
pub fn inline_table(pairs: &[(String, Value)]) -> String {
    let pairs: Vec<String> = pairs.iter().map(|(key, value)| pair(key, value)).collect();
    format!("{{ {} }},\n", pairs.join(", "))
}

/// `key = value`, where a grid has a row on each line and a long list is wrapped.
pub fn pair(name: &str, value: &Value) -> String {
    let is_plain = !name.is_empty() && name.bytes().all(is_bare);
    let key = if is_plain { name.into() } else { Quoted(name).to_string() };
    let one_line = format!("{key} = {value}");
    let Some(items) = value.as_list() else { return one_line };
    let is_grid = items.len() > 1 && (items[0].as_list().is_some() || is_map(name, items));
    if !is_grid && one_line.len() <= LINE_WIDTH {
        return one_line;
    }
    // A long table of short rows is wrapped like any list.
    let is_grid = is_grid && items.len() <= MOST_ROWS;
    let mut lines: Vec<String> = Vec::new();
    for item in items.iter().map(|item| format!(" {item},")) {
        match lines.last_mut() {
            Some(line) if !is_grid && line.len() + item.len() <= LINE_WIDTH => *line += &item,
            _ => lines.push(format!(" {item}")),
        }
    }
    format!("{key} = [\n{}\n]", lines.join("\n"))
}
