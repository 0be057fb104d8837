//! Users' values and text, made safe and short enough for a terminal.

use std::fmt::Display;

use super::console::Console;
use super::words::{CUT, GRID_CUT, LINES_CUT};
use crate::problem::toml::write::is_text_grid;
use crate::report::terminal;
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::value::Value;

const MOST_CHARACTERS: usize = 300;
const MOST_LINES: usize = 40;
const MOST_ROWS: usize = 20;
const MOST_ROW_WIDTH: usize = 80;
/// Drawing takes a tree of the whole value.
const LARGEST_GRID_BYTES: usize = 8 << 20;

pub fn inline(console: &Console, value: impl Display) -> String {
    let (text, was_cut) = crate::base::text::head(value, MOST_CHARACTERS);
    if was_cut { text + &console.word(CUT) } else { text }
}

/// The first and last lines of a text.
pub fn excerpt(console: &Console, text: &str) -> String {
    let mut lines: Vec<String> =
        text.lines().map(|line| terminal::one_line(&inline(console, line))).collect();
    if let Some(excess @ 1..) = lines.len().checked_sub(MOST_LINES) {
        lines.splice(MOST_LINES / 2..MOST_LINES / 2 + excess, [console.say(LINES_CUT, &[&excess])]);
    }
    lines.join("\n")
}

/// A grid as its size and then its rows; anything else on one line.
pub fn value(console: &Console, value: Encoded) -> String {
    let tree = (value.bytes.len() <= LARGEST_GRID_BYTES && could_be_grid(value.shape))
        .then(|| value.value());
    let rows = tree.as_ref().and_then(Value::as_list).unwrap_or_default();
    let Some((columns, cells)) = grid_cells(rows) else { return inline(console, value) };
    let cell_width = cells.iter().flatten().map(|cell| terminal::width(cell)).max().unwrap_or(1);
    let gap = if rows[0].as_text().is_some() { "" } else { " " };
    let shown = columns.min(MOST_ROW_WIDTH / (cell_width + gap.len()).max(1));
    let mut lines = vec![format!("{}×{columns}", rows.len())];
    for row in &cells {
        let pad = |cell: &String| " ".repeat(cell_width - terminal::width(cell)) + cell;
        lines.push(format!("  {}", row[..shown].iter().map(pad).collect::<Vec<_>>().join(gap)));
    }
    if (cells.len(), shown) != (rows.len(), columns) {
        lines.push(format!("  {}", console.say(GRID_CUT, &[&cells.len(), &shown])));
    }
    lines.join("\n")
}

fn could_be_grid(shape: &Shape) -> bool {
    shape.items().next().is_some_and(|row| row.has_items() || *row == Shape::Text)
}

/// The number of columns and the top-left cells, if the rows make a rectangle of plain values.
fn grid_cells(rows: &[Value]) -> Option<(usize, Vec<Vec<String>>)> {
    let [first, _, ..] = rows else { return None };
    let top = rows.iter().take(MOST_ROWS);
    if is_text_grid(rows) {
        // A space at a row's edge shows only between quotes.
        let is_visible = |row: &Value| row.as_text().is_some_and(|text| text.trim() == text);
        let letters = |row: &Value| {
            let letters = row.as_text().unwrap_or_default().chars().take(MOST_ROW_WIDTH);
            letters.map(|letter| terminal::one_line(&letter.to_string())).collect()
        };
        let columns = first.as_text()?.chars().count();
        return top.clone().all(is_visible).then(|| (columns, top.map(letters).collect()));
    }
    let columns = first.as_list().filter(|row| !row.is_empty())?.len();
    let is_row =
        |row: &[Value]| row.len() == columns && row.iter().all(|it| it.as_list().is_none());
    let cells = |row: &Value| {
        row.as_list()
            .unwrap_or_default()
            .iter()
            .take(MOST_ROW_WIDTH)
            .map(crate::base::text::brief)
            .collect()
    };
    rows.iter()
        .all(|row| row.as_list().is_some_and(is_row))
        .then(|| (columns, top.map(cells).collect()))
}
