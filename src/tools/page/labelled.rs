//! Examples written as lines: LeetCode's `Input: a = 1` and `Output: 2`, or `입력:` and `출력:`.

use std::iter::Peekable;

use super::cell;
use super::headings::{self, Heading};
use super::table::{Block, Table};
use crate::base::error::{Error, Result};
use crate::base::message::message;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Output,
    /// On the panel of a failed submission, where `Output` is the wrong answer.
    Expected,
    Explanation,
}

#[derive(Default)]
struct Example {
    input: String,
    output: Option<String>,
    expected: Option<String>,
}

pub fn is_labelled(line: &str) -> bool {
    label(line).is_some_and(|(label, _)| label != Label::Explanation)
}

/// The label of a line, and what follows it.
fn label(line: &str) -> Option<(Label, &str)> {
    let (name, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    let name = name.trim_matches(|letter| "*->•`# \t".contains(letter)).to_lowercase();
    // Alone on a line, the Korean words head the blocks of a program that reads stdin.
    if !name.is_ascii() && !line.contains([':', '：']) {
        return None;
    }

    let label = match &*name {
        "input" | "입력" => Label::Input,
        "output" | "your output" | "출력" => Label::Output,
        "expected" | "expected output" | "expected answer" | "기댓값" | "기대값" => {
            Label::Expected
        }
        "explanation" | "설명" => Label::Explanation,
        _ => return None,
    };
    Some((label, rest.trim_start_matches("**").trim().trim_matches('`')))
}

/// The examples as a table, in which an unnamed input has an empty name. None if there are none.
pub fn table(blocks: &[Block]) -> Result<Option<Table>> {
    let mut table = Table::new();
    for (index, example) in examples(blocks)?.into_iter().enumerate() {
        let result = example.expected.or(example.output).ok_or_else(|| unpaired(index + 1))?;
        let mut pairs = arguments(&example.input);
        pairs.push(("result".into(), result));
        let (names, row): (Vec<String>, Vec<String>) = pairs.into_iter().unzip();

        match table.first() {
            None => table.push(names),
            Some(header) if *header != names => return Err(other_parameters(index + 1)),
            Some(_) => {}
        }
        table.push(row);
    }
    Ok((!table.is_empty()).then_some(table))
}

fn examples(blocks: &[Block]) -> Result<Vec<Example>> {
    let lines: Vec<&str> =
        blocks.iter().filter_map(Block::line).filter(|it| !it.starts_with("```")).collect();
    let first = lines.iter().position(|line| starts_an_example(line));
    let first = first.filter(|&at| lines[at..].iter().any(|line| is_labelled(line)));
    let mut lines = lines[first.unwrap_or(0)..].iter().copied().peekable();

    let mut examples: Vec<Example> = Vec::new();
    // An explanation runs to the next example's heading. Without such, to the next input.
    let mut is_explaining = false;
    while let Some(line) = lines.next() {
        let heading = headings::of(line);
        if heading == Some(Heading::Explanation) && label(line).is_none() && !examples.is_empty() {
            while lines.next_if(|next| headings::of(next) != Some(Heading::Examples)).is_some() {}
        }
        is_explaining &= !starts_an_example(line);

        let Some((label, start)) = label(line) else { continue };
        is_explaining &= first.is_some() || label != Label::Input;
        is_explaining |= label == Label::Explanation;
        if !is_explaining {
            add(&mut examples, label, value(start, label, &mut lines))?;
        }
    }
    Ok(examples)
}

fn starts_an_example(line: &str) -> bool {
    matches!(headings::of(line), Some(Heading::Examples | Heading::OneExample))
}

fn add(examples: &mut Vec<Example>, label: Label, text: String) -> Result<()> {
    match (label, examples.last_mut()) {
        (Label::Input, _) => examples.push(Example { input: text, ..Example::default() }),
        (Label::Output, Some(Example { output: free @ None, .. }))
        | (Label::Expected, Some(Example { expected: free @ None, .. })) => *free = Some(text),
        _ => return Err(unpaired(examples.len() + 1)),
    }
    Ok(())
}

/// An input runs on through its `name = value` lines, and any value through its brackets.
fn value<'a>(
    start: &str,
    of: Label,
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> String {
    let mut text = start.to_owned();
    let mut open = cell::open_brackets(start);
    while let Some(&next) = lines.peek().filter(|next| label(next).is_none()) {
        let is_unfinished = open > 0 || text.is_empty() || text.ends_with('=');
        let is_next_argument =
            of == Label::Input && (assignment(next).is_some() || cell::parse(next).is_ok());
        if !is_unfinished && !is_next_argument {
            break;
        }

        text += if is_unfinished || text.ends_with(',') { " " } else { ", " };
        text += next;
        open += cell::open_brackets(next);
        lines.next();
    }
    text.trim().into()
}

pub fn unpaired(number: usize) -> Error {
    Error::new(
        message!(
            "example {number} lacks its input or its output",
            "예제 {number}에 입력이나 출력이 빠졌습니다",
            number
        ),
        message!("copy both lines of each example", "예제마다 입력 줄과 출력 줄을 모두 복사하세요"),
    )
}

fn other_parameters(number: usize) -> Error {
    Error::new(
        message!(
            "example {number} has other parameters than example 1",
            "예제 {number}의 매개변수가 예제 1과 다릅니다",
            number
        ),
        message!("copy the examples of one problem", "한 문제의 예제만 복사하세요"),
    )
}

/// The name and the value of `name = value`.
fn assignment(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.find(|it: char| !it.is_ascii_alphanumeric() && it != '_')?);
    Some((name, rest.trim_start().strip_prefix('=')?.trim())).filter(|_| !name.is_empty())
}

/// Splits at the commas between arguments, which no digit follows as it does in `1,000`.
fn arguments(input: &str) -> Vec<(String, String)> {
    let parts = cell::split(input, |letter, after| {
        letter == ',' && !after.starts_with(|it: char| it.is_ascii_digit())
    });
    let named = parts.into_iter().map(|part| assignment(part).unwrap_or(("", part)));
    named.map(|(name, value)| (name.into(), value.into())).collect()
}
