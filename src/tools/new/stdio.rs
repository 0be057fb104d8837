//! The examples of a program that reads stdin: blocks under `입력 #1` and `출력 #1`.

use crate::base::error::Result;
use crate::tools::page::headings::{self, Heading};
use crate::tools::page::html;
use crate::tools::page::labelled;
use crate::types::value::Value;

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    Input,
    Output,
}

/// Each example's input and output. None if the page has no such blocks.
pub fn examples(page: &str) -> Result<Option<Vec<Vec<Value>>>> {
    let text = if html::is_html(page) { html::text(page) } else { page.into() };
    let mut rows = Vec::new();
    let mut input = None;

    for (stream, lines) in blocks(&text) {
        let body = body(&lines);
        match (stream, input.take()) {
            (Stream::Input, None) => input = Some(body),
            (Stream::Input, Some(_)) => return Err(labelled::unpaired(rows.len() + 1)),
            // A program may have no input at all.
            (Stream::Output, input) => {
                rows.push(
                    [input.unwrap_or_default(), body].map(|it| Value::Text(it.into())).into(),
                );
            }
        }
    }

    match input {
        Some(_) => Err(labelled::unpaired(rows.len() + 1)),
        None => Ok(Some(rows).filter(|rows| !rows.is_empty())),
    }
}

/// Each label under the examples' heading, with the lines up to the next label or heading.
fn blocks(text: &str) -> Vec<(Stream, Vec<&str>)> {
    let mut blocks: Vec<(Stream, Vec<&str>)> = Vec::new();
    let mut is_under_examples = false;
    let mut is_explaining = false;
    let mut is_open = false;

    for line in text.lines().filter(|line| !line.starts_with("```")) {
        if let Some((stream, names_an_example)) = label(line) {
            is_open = is_under_examples || names_an_example && !is_explaining;
            blocks.extend(is_open.then(|| (stream, Vec::new())));
        } else if let Some(heading) = headings::of(line).filter(|_| !line.is_ascii()) {
            is_explaining = heading == Heading::Explanation && !blocks.is_empty()
                || is_explaining && heading != Heading::Examples;
            is_under_examples =
                matches!(heading, Heading::Examples | Heading::OneExample) && !is_explaining;
            is_open = false;
        } else if let Some((_, lines)) = blocks.last_mut().filter(|_| is_open) {
            lines.push(line);
        }
    }
    blocks
}

/// Its stream, and whether it says by itself that it is an example's.
fn label(line: &str) -> Option<(Stream, bool)> {
    if line.split_once(':').is_some_and(|(_, rest)| !rest.trim_matches(['*', ' ']).is_empty())
        || line.contains('\t')
    {
        return None;
    }
    let letters = headings::letters(line);
    let word = letters.replace("예제", "").replace("예시", "").replace('예', "");
    let stream = match &*word {
        "입력" => Stream::Input,
        "출력" => Stream::Output,
        _ => return None,
    };
    Some((stream, word != letters))
}

/// Without the blank lines around it, or a remark that stands apart after it.
fn body(lines: &[&str]) -> String {
    let is_blank = |line: &&str| line.trim().is_empty();
    let lines = &lines[lines.iter().take_while(|line| is_blank(line)).count()..];
    let remark = lines.windows(2).position(|pair| {
        is_blank(&pair[0]) && (pair[1].ends_with("다.") || pair[1].starts_with(['※', '>']))
    });

    let text = lines[..remark.unwrap_or(lines.len())].join("\n").replace('\u{a0}', " ");
    text.trim_end().into()
}
