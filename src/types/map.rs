//! Tells a map, such as `["S.#", "..E"]`, from words of one length, such as `["ICN", "JFK"]`.

use super::value::Value;
use crate::base::order;

const NAMES: [&str; 9] =
    ["board", "grid", "map", "maze", "park", "matrix", "picture", "wallpaper", "land"];
const MOST_SYMBOLS: usize = 6;
const SAMPLE_SIZE: usize = 2000;

/// `name` is that of the parameter.
pub fn is_map(name: &str, rows: &[Value]) -> bool {
    let is_named_so = NAMES.iter().any(|known| name.contains(known)) && !name.contains("key");
    is_text_grid(rows) && (is_named_so || has_a_maps_symbols(rows))
}

/// Whether the items are strings of one length.
pub fn is_text_grid(items: &[Value]) -> bool {
    let width = |item: &Value| item.as_text().map(|text| text.chars().count());
    let first = items.first().and_then(width);
    first > Some(1) && items.iter().all(|item| width(item) == first)
}

/// Few symbols, and two cells in three are of the usual ones.
fn has_a_maps_symbols(rows: &[Value]) -> bool {
    let letters = rows.iter().filter_map(Value::as_text).flat_map(str::chars);
    let cells: Vec<char> = letters.take(SAMPLE_SIZE).collect();
    let symbols = order::distinct(cells.iter().copied());
    let are_times_or_dates = symbols.contains(&':') || symbols.contains(&'-');

    let usual = cells.iter().filter(|&&it| "01OXox".contains(it) || it.is_ascii_punctuation());
    symbols.len() <= MOST_SYMBOLS && 3 * usual.count() >= 2 * cells.len() && !are_times_or_dates
}
