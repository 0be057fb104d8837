//! Examples written as lines: LeetCode's `Input: a = 1` and `Output: 2`, or `입력:` and `출력:`.

use super::blocks::{Block, Table};
use super::cell;
use crate::base::error::{Error, Result};
use crate::base::message::message;

#[derive(PartialEq)]
enum Label {
    Input,
    Output,
}

pub fn is_labelled(line: &str) -> bool {
    label(line).is_some()
}

/// The label of a line, and what follows it.
fn label(line: &str) -> Option<(Label, &str)> {
    let (name, rest) = line.split_once(':')?;
    let rest = rest.trim_start_matches("**").trim().trim_matches('`');
    match name.trim_matches(|letter| "*->•` ".contains(letter)).to_lowercase().as_str() {
        "input" | "입력" => Some((Label::Input, rest)),
        "output" | "출력" => Some((Label::Output, rest)),
        _ => None,
    }
}

/// The examples as a table, in which an unnamed input has an empty name. None if there are none.
pub fn table(blocks: &[Block]) -> Result<Option<Table>> {
    let lines = blocks.iter().filter_map(Block::line);
    let mut lines = lines.filter(|line| !line.starts_with("```")).peekable();
    let (mut table, mut input) = (Table::new(), None);
    while let Some(line) = lines.next() {
        let Some((label, first)) = label(line) else { continue };
        // An input runs on through its `name = value` lines, and any value through its brackets.
        let (mut text, mut open) = (first.to_owned(), cell::open_brackets(first));
        let is_input = label == Label::Input;
        while let Some(next) = lines.next_if(|next| {
            let is_unfinished = open > 0 || text.is_empty() || text.ends_with('=');
            !is_labelled(next) && (is_unfinished || is_input && assignment(next).is_some())
        }) {
            text += if open == 0 && !text.ends_with(',') && assignment(next).is_some() {
                ", "
            } else {
                " "
            };
            text += next;
            open += cell::open_brackets(next);
        }
        let number = table.len().max(1);
        match (label, input.take()) {
            (Label::Input, None) => input = Some(text),
            (Label::Output, Some(input)) => {
                let (mut names, mut row): (Vec<String>, Vec<String>) =
                    arguments(&input).into_iter().unzip();
                names.push("result".into());
                row.push(text.trim().into());
                if table.first().is_some_and(|header| *header != names) {
                    let cause = message!(
                        "example {number} has other parameters than example 1",
                        "예제 {number}의 매개변수가 예제 1과 다릅니다",
                        number
                    );
                    let fix =
                        message!("copy the examples of one problem", "한 문제의 예제만 복사하세요");
                    return Err(Error::new(cause, fix));
                }
                table.extend(table.is_empty().then_some(names));
                table.push(row);
            }
            _ => return Err(unpaired(number)),
        }
    }
    match input {
        Some(_) => Err(unpaired(table.len().max(1))),
        None => Ok((!table.is_empty()).then_some(table)),
    }
}

fn unpaired(number: usize) -> Error {
    Error::new(
        message!(
            "example {number} lacks its input or its output",
            "예제 {number}에 입력이나 출력이 빠졌습니다",
            number
        ),
        message!("copy both lines of each example", "예제마다 입력 줄과 출력 줄을 모두 복사하세요"),
    )
}

/// The name and the value of `name = value`.
fn assignment(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.find(|it: char| !it.is_ascii_alphanumeric() && it != '_')?);
    Some((name, rest.trim_start().strip_prefix('=')?.trim())).filter(|_| !name.is_empty())
}

/// Splits at the commas outside strings and brackets, apart from thousands separators.
fn arguments(input: &str) -> Vec<(String, String)> {
    let (mut parts, mut start, mut open) = (Vec::new(), 0, 0);
    for (at, letter, _) in cell::scan(input).filter(|(.., is_in_string)| !is_in_string) {
        open += i32::from(letter == '[') - i32::from(letter == ']');
        if letter == ','
            && open == 0
            && !input[at + 1..].starts_with(|next: char| next.is_ascii_digit())
        {
            parts.push(input[start..at].trim());
            start = at + 1;
        }
    }
    parts.push(input[start..].trim());
    let named = parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(|it| assignment(it).unwrap_or(("", it)));
    named.map(|(name, value)| (name.into(), value.into())).collect()
}
