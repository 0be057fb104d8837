//! Users' values and text, made safe and short enough for a terminal.

use std::fmt::Display;

use super::console::Console;
use super::terminal;
use crate::base::message::{Message, message};
use crate::base::text;
use crate::types::encoded::Encoded;
use crate::types::map::{is_map, is_text_grid};
use crate::types::shape::Shape;
use crate::types::value::Value;

const MOST_CHARACTERS: usize = 300;
const MOST_LINES: usize = 40;
const MOST_ROWS: usize = 20;
const MOST_ROW_WIDTH: usize = 80;
/// Drawing takes a tree of the whole value.
const LARGEST_GRID_BYTES: usize = 8 << 20;

pub fn inline(console: &Console, value: impl Display) -> String {
    let (text, was_cut) = text::head(value, MOST_CHARACTERS);
    if was_cut {
        text + &console.say(message!("... (cut)", "... (뒷부분 생략)"))
    } else {
        text
    }
}

/// The first and last lines of a text.
pub fn excerpt(console: &Console, message: Message) -> String {
    let text = console.say(message);
    let mut lines: Vec<String> =
        text.lines().map(|line| terminal::one_line(&inline(console, line))).collect();

    if let Some(count @ 1..) = lines.len().checked_sub(MOST_LINES) {
        let cut = message!("... ({count} lines cut) ...", "... ({count}줄 생략) ...", count);
        lines.splice(MOST_LINES / 2..MOST_LINES / 2 + count, [console.say(cut)]);
    }
    lines.join("\n")
}

/// A grid as its size and then its rows; anything else on one line.
pub fn value(console: &Console, name: &str, value: Encoded) -> String {
    if value.bytes.len() <= LARGEST_GRID_BYTES
        && could_be_grid(value.shape)
        && let Value::List(rows) = value.value()
        && (value.shape.items().next() != Some(&Shape::Text) || is_map(name, &rows))
        && let Some(grid) = Grid::of_letters(&rows).or_else(|| Grid::of_values(&rows))
    {
        return grid.draw(console);
    }
    inline(console, value)
}

fn could_be_grid(shape: &Shape) -> bool {
    shape.items().next().is_some_and(|row| row.has_items() || *row == Shape::Text)
}

/// A rectangle of plain values, with at least two rows.
struct Grid {
    rows: usize,
    columns: usize,
    /// The top-left corner, which is all that can be shown.
    cells: Vec<Vec<String>>,
    gap: &'static str,
}

impl Grid {
    fn of_letters(rows: &[Value]) -> Option<Self> {
        if rows.len() < 2 || !is_text_grid(rows) {
            return None;
        }
        let mut cells = Vec::new();
        for row in rows.iter().take(MOST_ROWS) {
            // A space at a row's edge shows only between quotes.
            let letters = row.as_text().filter(|text| text.trim() == *text)?.chars();
            let shown = letters.take(MOST_ROW_WIDTH).map(|it| terminal::one_line(&it.to_string()));
            cells.push(shown.collect());
        }
        let columns = rows[0].as_text()?.chars().count();
        Some(Self { rows: rows.len(), columns, cells, gap: "" })
    }

    fn of_values(rows: &[Value]) -> Option<Self> {
        let [first, _, ..] = rows else { return None };
        let columns = first.as_list().filter(|row| !row.is_empty())?.len();

        let mut cells = Vec::new();
        for row in rows {
            let row = row.as_list().filter(|row| row.len() == columns)?;
            if row.iter().any(|cell| {
                cell.as_list().is_some() || cell.as_text().is_some_and(|it| it.chars().count() > 1)
            }) {
                return None;
            }
            if cells.len() < MOST_ROWS {
                cells.push(row.iter().take(MOST_ROW_WIDTH).map(text::brief).collect());
            }
        }
        Some(Self { rows: rows.len(), columns, cells, gap: " " })
    }

    fn draw(&self, console: &Console) -> String {
        let width = self.cells.iter().flatten().map(|it| terminal::width(it)).max().unwrap_or(1);
        let columns = self.columns.min(MOST_ROW_WIDTH / (width + self.gap.len()).max(1));

        let mut lines = vec![format!("{}×{}", self.rows, self.columns)];
        for row in &self.cells {
            let padded =
                row[..columns].iter().map(|it| " ".repeat(width - terminal::width(it)) + it);
            lines.push(format!("  {}", padded.collect::<Vec<_>>().join(self.gap)));
        }

        let rows = self.cells.len();
        if rows < self.rows || columns < self.columns {
            lines.push(console.say(message!(
                "  ... (cut to the top-left {rows}×{columns})",
                "  ... (왼쪽 위 {rows}×{columns}만 표시, 나머지 생략)",
                rows,
                columns
            )));
        }
        lines.join("\n")
    }
}
