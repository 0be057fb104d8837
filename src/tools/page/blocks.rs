//! Cuts a page into tables and the text between them, whichever way its tables are written.

use std::iter::Peekable;
use std::mem;
use std::str::Lines;

use super::table::Block;
use super::{cell, html, labelled};

/// Each `Text` is one line that is not blank, and no table is empty. A blank line ends a table.
pub fn split(page: &str) -> Vec<Block> {
    let parts =
        if html::is_html(page) { html::split(page) } else { vec![Block::Text(page.into())] };
    let mut blocks = Vec::new();
    for part in parts {
        match part {
            Block::Text(text) => split_text(&text, &mut blocks),
            table => blocks.push(table),
        }
    }

    for block in &mut blocks {
        if let Block::Table(rows) = block {
            rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        }
    }
    blocks.retain(|block| !matches!(block, Block::Table(rows) if rows.is_empty()));
    blocks
}

fn split_text(text: &str, blocks: &mut Vec<Block>) {
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let has_rule = line.contains('|') && lines.next_if(|next| is_rule(next)).is_some();
        if has_rule || is_fenced_row(line) {
            blocks.push(markdown_table(line, &mut lines));
        } else if is_tabbed(line) {
            blocks.push(tabbed_table(line, &mut lines));
        } else if !line.trim().is_empty() {
            blocks.push(Block::Text(line.trim_end().into()));
        }
    }
}

fn markdown_table(first: &str, lines: &mut Peekable<Lines>) -> Block {
    let mut rows = vec![markdown_cells(first)];
    loop {
        // A row with a rule under it starts the next table.
        let starts_anew = lines.clone().nth(1).is_some_and(is_rule);
        match lines.next_if(|line| line.contains('|') && !starts_anew) {
            Some(line) => rows.push(markdown_cells(line)),
            None => return Block::Table(rows),
        }
    }
}

fn tabbed_table(first: &str, lines: &mut Peekable<Lines>) -> Block {
    let mut rows = vec![tabbed_cells(first, lines)];
    while let Some(line) = lines.next_if(|line| is_tabbed(line) || opens_a_list(line)) {
        rows.push(tabbed_cells(line, lines));
    }
    Block::Table(rows)
}

/// A line break inside a list cuts the copied row in two, so it may take further lines.
fn tabbed_cells(line: &str, lines: &mut Peekable<Lines>) -> Vec<String> {
    let mut whole = line.to_owned();
    let mut open = cell::open_brackets(line);
    while let Some(next) = lines.next_if(|next| open > 0 && cell::continues_list(next.trim())) {
        whole += next.trim_start();
        open += cell::open_brackets(next);
    }
    // An empty first cell stays, or the others would shift.
    whole.trim_end().split('\t').map(|cell| with_quotes(cell.trim())).collect()
}

fn is_tabbed(line: &str) -> bool {
    let is_bullet = ["- ", "* ", "•"].iter().any(|bullet| line.trim_start().starts_with(bullet));
    line.trim().contains('\t') && !labelled::is_labelled(line) && !is_bullet
}

fn opens_a_list(line: &str) -> bool {
    line.trim_start().starts_with('[') && cell::open_brackets(line) > 0
}

fn is_fenced_row(line: &str) -> bool {
    line.trim().len() > 1 && line.trim().starts_with('|') && line.trim().ends_with('|')
}

/// Markdown's `| --- | :-: |`.
fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|letter| "|-: \t".contains(letter))
}

fn markdown_cells(line: &str) -> Vec<String> {
    let line = line.trim();
    let mut letters = line.strip_prefix('|').unwrap_or(line).chars().peekable();
    let mut cells = Vec::new();
    let mut cell = String::new();

    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && next.is_ascii_punctuation());
        match (letter, escaped) {
            ('|', _) => cells.push(mem::take(&mut cell)),
            // These stay, for the string that they are part of.
            (_, Some(kept @ ('\\' | '"'))) => cell.extend(['\\', kept]),
            (_, escaped) => cell.push(escaped.unwrap_or(letter)),
        }
    }
    cells.extend((!cell.is_empty()).then_some(cell));
    cells.iter().map(|cell| without_markup(cell)).collect()
}

fn without_markup(cell: &str) -> String {
    let mut text = cell.trim();
    for (open, close) in [("**", "**"), ("<code>", "</code>"), ("`", "`")] {
        let inside = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        text = inside.filter(|it| !it.is_empty() && !it.contains(close)).map_or(text, str::trim);
    }
    // In code, an entity is its own text.
    if cell.contains('`') { text.into() } else { html::unescape(&with_quotes(text)) }
}

/// `<q>` is the quotation mark of the site's older pages.
fn with_quotes(cell: &str) -> String {
    if cell.contains('"') { cell.into() } else { cell.replace("<q>", "\"").replace("</q>", "\"") }
}
