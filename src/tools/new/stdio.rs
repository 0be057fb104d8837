//! The examples of a program that reads stdin: blocks under `입력 #1` and `출력 #1`, or
//! under Baekjoon's `예제 입력 1` and `예제 출력 1`.

use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::tools::page::headings::{self, Heading};
use crate::tools::page::html;
use crate::tools::page::labelled;
use crate::types::value::Value;

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    Input,
    Output,
}

struct Section<'a> {
    stream: Stream,
    label: &'a str,
    lines: Vec<&'a str>,
}

/// A label with a colon may introduce a function's arguments as well.
pub fn is_surely_a_program(page: &str) -> bool {
    sections(&html::text(page)).iter().any(|section| !section.label.contains(':'))
}

/// Each example's input and output. None if the page has no such blocks.
pub fn examples(page: &str, remarks: &mut Vec<Message>) -> Result<Option<Vec<Vec<Value>>>> {
    let text = html::text(page);
    let mut rows = Vec::new();
    let mut input = None;

    for Section { stream, lines, .. } in sections(&text) {
        let body = body(&lines, stream, remarks);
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
fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut is_under_examples = false;
    let mut is_explaining = false;
    let mut is_open = false;

    for line in text.lines().filter(|line| !line.starts_with("```")) {
        if let Some((stream, names_an_example)) = label(line) {
            is_open = is_under_examples || names_an_example && !is_explaining;
            sections.extend(is_open.then(|| Section { stream, label: line, lines: Vec::new() }));
        } else if let Some(heading) = headings::of(line).filter(|_| !line.is_ascii()) {
            is_explaining = heading == Heading::Explanation && !sections.is_empty()
                || is_explaining && heading != Heading::Examples;
            is_under_examples =
                matches!(heading, Heading::Examples | Heading::OneExample) && !is_explaining;
            is_open = false;
        } else if let Some(section) = sections.last_mut().filter(|_| is_open) {
            section.lines.push(line);
        }
    }
    sections
}

/// Its stream, and whether it says by itself that it is an example's.
fn label(line: &str) -> Option<(Stream, bool)> {
    if line.split_once(':').is_some_and(|(_, rest)| !rest.trim_matches(['*', ' ']).is_empty())
        || line.contains('\t')
    {
        return None;
    }
    let letters = headings::letters(line).replace("복사", "");
    let word = letters.replace("예제", "").replace("예시", "").replace('예', "");
    let stream = match &*word {
        "입력" => Stream::Input,
        "출력" => Stream::Output,
        _ => return None,
    };
    Some((stream, word != letters))
}

/// Without the blank lines around it, or an explanation after it. Baekjoon's follows the output
/// with no gap, and is known by being the first sentence in Korean.
fn body(lines: &[&str], stream: Stream, remarks: &mut Vec<Message>) -> String {
    let is_blank = |line: &str| line.trim().is_empty();
    let is_korean = |line: &&str| line.contains(|it| matches!(it, '가'..='힣'));
    let lines = &lines[lines.iter().take_while(|line| is_blank(line)).count()..];
    let explanation = (1..lines.len()).find(|&at| {
        let is_sentence = lines[at].trim_end().ends_with("다.");
        if is_blank(lines[at - 1]) {
            is_sentence || lines[at].starts_with(['※', '>'])
        } else {
            is_sentence && stream == Stream::Output && !lines[..at].iter().any(is_korean)
        }
    });
    remarks.extend(explanation.map(|at| {
        message!(
            "`{line}` was taken for an explanation, and left out of its example.",
            "`{line}` 줄부터는 설명으로 보고 예제에 넣지 않았습니다.",
            line = brief(lines[at])
        )
    }));

    let text = lines[..explanation.unwrap_or(lines.len())].join("\n").replace('\u{a0}', " ");
    text.trim_end().into()
}
