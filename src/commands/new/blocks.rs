//! Cuts a page into tables and the text between them, whichever way its tables are written.

use super::{cell, html};

/// Rows of cells, the header included.
pub type Table = Vec<Vec<String>>;

pub enum Block {
    Text(String),
    Table(Table),
}

impl Block {
    pub fn line(&self) -> Option<&str> {
        if let Self::Text(line) = self { Some(line) } else { None }
    }
}

/// Whether a row has a value in it, and so is no header.
pub fn has_value(row: &[String]) -> bool {
    row.iter().any(|text| cell::parse(text).is_ok())
}

/// Each `Text` is one line, and no table is empty.
pub fn split(page: &str) -> Vec<Block> {
    let page = page.replace("\r\n", "\n").replace('\r', "\n");
    let is_html = html::is_html(&page);
    let parts = if is_html { html::split(&page) } else { vec![Block::Text(page)] };
    let mut blocks = Vec::new();
    for part in parts {
        match part {
            Block::Text(text) => split_text(&text, !is_html, &mut blocks),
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

fn split_text(text: &str, has_entities: bool, blocks: &mut Vec<Block>) {
    let mut lines = text.lines().map(str::trim).peekable();
    let (mut is_markdown, mut follows_gap) = (false, false);
    while let Some(line) = lines.next() {
        let is_header = line.contains('|') && lines.next_if(|next| is_rule(next)).is_some();
        is_markdown = is_header
            || is_markdown && line.contains('|')
            || line.starts_with('|') && line.ends_with('|');
        let row: Vec<String> = if is_markdown {
            markdown_cells(line, has_entities)
        } else if line.contains('\t') && !super::labelled::is_labelled(line) {
            // A line break inside a cell cuts the copied row in two.
            let (mut whole, mut open) = (line.to_owned(), cell::open_brackets(line));
            while let Some(next) = lines.next_if(|next| open > 0 && cell::continues_list(next)) {
                whole += next;
                open += cell::open_brackets(next);
            }
            whole.split('\t').map(|cell| cell.trim().into()).collect()
        } else if !follows_gap && is_broken_row(line, blocks) {
            vec![line.into()]
        } else {
            follows_gap = line.is_empty();
            blocks.extend((!follows_gap).then(|| Block::Text(line.into())));
            continue;
        };
        // After an empty line, only a row with a value in it goes on with the same table.
        let starts_anew = is_header || follows_gap && !has_value(&row);
        match blocks.last_mut() {
            Some(Block::Table(rows)) if !starts_anew => rows.push(row),
            _ => blocks.push(Block::Table(vec![row])),
        }
        follows_gap = false;
    }
}

/// Values with no tab between them, right under a table. Taken for prose, they would be lost.
fn is_broken_row(line: &str, before: &[Block]) -> bool {
    let has_letters = line.contains(|letter: char| letter.is_ascii_alphanumeric());
    matches!(before.last(), Some(Block::Table(_)))
        && line.is_ascii()
        && has_letters
        && cell::continues_list(line)
}

/// Markdown's `| --- | :-: |`.
fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|letter| "|-: \t".contains(letter))
}

fn markdown_cells(line: &str, has_entities: bool) -> Vec<String> {
    let mut cells = vec![String::new()];
    let mut letters = line.strip_prefix('|').unwrap_or(line).chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '|' {
            cells.extend(letters.peek().map(|_| String::new()));
        } else if let Some(cell) = cells.last_mut() {
            // `\\` and `\"` stay, for the string that they are part of.
            let escaped = letters.next_if(|next| letter == '\\' && next.is_ascii_punctuation());
            cell.extend(matches!(escaped, None | Some('\\' | '"')).then_some(letter));
            cell.extend(escaped);
        }
    }
    let unwrap = |cell: &String| {
        let mut text = cell.trim();
        for (open, close) in [("**", "**"), ("<code>", "</code>"), ("`", "`")] {
            let inside = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
            text =
                inside.filter(|it| !it.is_empty() && !it.contains(close)).map_or(text, str::trim);
        }
        if has_entities && !cell.contains('`') { html::unescape(text) } else { text.into() }
    };
    cells.iter().map(unwrap).collect()
}
