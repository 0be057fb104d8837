//! A page's statement and limits, as Markdown for the problem's README, and back from it.

use super::headings::{self, Heading, Line};
use super::table::Block;
use super::{html, labelled};
use crate::base::message::{Language, message};
use crate::base::text::is_control;

/// The page as lines, with its tables in Markdown.
pub fn lines(blocks: &[Block]) -> Vec<String> {
    let mut headings = blocks.iter().filter_map(Block::line).filter_map(headings::of);
    let are_examples_headed =
        headings.any(|it| matches!(it, Heading::Examples | Heading::OneExample));

    let mut lines = Vec::new();
    let mut follows_lone_row = false;
    for block in blocks {
        // With no heading above them, the examples would pass for part of the statement.
        let is_example = block.line().is_none_or(labelled::is_labelled);
        match block {
            _ if is_example && !are_examples_headed => lines.push("Examples".into()),
            Block::Text(line) => lines.push(line.clone()),
            // Some pages draw a grid with a paragraph for each row.
            Block::Table(rows) if rows.len() == 1 && follows_lone_row => {
                lines.push(table_row(&rows[0]));
            }
            Block::Table(rows) => {
                lines.push(table_row(&rows[0]));
                lines.push("|".to_owned() + &" --- |".repeat(rows[0].len()));
                lines.extend(rows[1..].iter().map(|row| table_row(row)));
            }
        }
        follows_lone_row = matches!(block, Block::Table(rows) if rows.len() == 1);
    }
    lines
}

fn table_row(cells: &[String]) -> String {
    let cells: Vec<_> = cells.iter().map(|it| it.replace('|', "\\|").replace('\n', " ")).collect();
    format!("| {} |", cells.join(" | "))
}

pub fn markdown(lines: &[String], language: Language) -> String {
    let mut outline = headings::outline(lines);
    // Above this heading stand only the title and the site's menus.
    let start = outline
        .iter()
        .position(|line| line.is_heading && headings::letters(line.text) == "문제설명");
    outline.drain(..start.unwrap_or(0));
    outline.retain(|line| {
        matches!(line.under, Heading::Statement | Heading::Limits) && !line.text.starts_with("# ")
    });

    let mut text = String::new();
    if outline.first().is_some_and(|first| !first.is_heading) {
        text += &format!("## {}\n", message!("Task", "문제 설명").render(language));
    }
    let mut last_mark = None;
    for line in &outline {
        let spelt = spell(line);
        let mark = spelt.trim_start().chars().next().filter(|mark| "-|".contains(*mark));
        if !text.is_empty() && (mark.is_none() || mark != last_mark) {
            text.push('\n');
        }
        text += &(spelt + "\n");
        last_mark = mark;
    }
    if text.is_empty() { text } else { text + "\n" }
}

fn spell(line: &Line) -> String {
    let inner = line.text.trim_start();
    let indent = &line.text[..line.text.len() - inner.len()];
    match inner.strip_prefix("- ").or(inner.strip_prefix("* ")) {
        _ if line.is_heading => {
            format!("## {}", escaped(inner.trim_matches(|it| "#*[] ".contains(it))))
        }
        Some(item) => format!("{}- {}", " ".repeat(indent.chars().count().min(12)), escaped(item)),
        None if inner.starts_with("## ") || inner.starts_with("###") => {
            format!("### {}", escaped(inner.trim_start_matches(['#', ' '])))
        }
        None if line.under == Heading::Limits && !inner.starts_with('|') => {
            format!("- {}", escaped(inner))
        }
        None if inner.starts_with(['#', '>', '=']) || inner.starts_with("```") => {
            format!("\\{}", escaped(inner))
        }
        None => escaped(inner),
    }
}

/// Only what would turn into markup, so that the file reads well unrendered too.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    let mut is_code = false;
    for (at, letter) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + letter.len_utf8()..];
        let is_in_word =
            before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        match letter {
            '`' => is_code = !is_code && after.contains('`') && !after.starts_with('`'),
            _ if is_code => {}
            '<' if after
                .starts_with(|next: char| next.is_ascii_alphabetic() || "/!?".contains(next)) =>
            {
                safe.push('\\')
            }
            '*' if !before.ends_with('*') && !after.starts_with('*') => safe.push('\\'),
            '(' if before.ends_with(']') => safe.push('\\'),
            '_' if !is_in_word => safe.push('\\'),
            '\\' if !after.starts_with('|') => safe.push('\\'),
            '~' | '$' | '&' => safe.push('\\'),
            _ => {}
        }
        safe.push(if is_control(letter) { ' ' } else { letter });
    }
    safe
}

/// The lines of a README, whether `markdown` wrote it or the user did.
pub fn read_back(readme: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in html::text(readme).lines().filter(|line| !line.trim().is_empty()) {
        let mut plain = String::new();
        let mut letters = line.chars().peekable();
        while let Some(letter) = letters.next() {
            plain.push(
                letters
                    .next_if(|next| letter == '\\' && next.is_ascii_punctuation())
                    .unwrap_or(letter),
            );
        }
        lines.push(plain);
    }
    lines
}
