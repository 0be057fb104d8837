//! Picks the examples out of a page's tables, and says which column is what.

use super::blocks::{Block, Table, has_value};
use super::{cell, labelled, names};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::{Joined, brief};
use crate::commands::new::prototype::Prototype;
use crate::types::signature::fold;

const RESULT_NAMES: [&str; 12] = [
    "result",
    "return",
    "answer",
    "output",
    "expected",
    "returnvalue",
    "결과",
    "출력",
    "정답",
    "답",
    "반환값",
    "기댓값",
];
const SIDE_NAMES: [&str; 11] =
    ["예제", "예시", "번호", "설명", "비고", "입출력예", "#", "no.", "example", "explanation", ""];

pub struct Column {
    /// Empty if the page names none.
    pub name: String,
    pub cells: Vec<String>,
}

pub struct Examples {
    pub inputs: Vec<Column>,
    pub result: Column,
}

pub fn find(
    blocks: &[Block],
    given: Option<&Prototype>,
    remarks: &mut Vec<Message>,
) -> Result<Examples> {
    let is_start = |block: &Block| block.line().is_some_and(is_heading);
    let is_end = |block: &Block| block.line().is_some_and(ends_examples);
    let sections =
        blocks.split(is_start).skip(1).map(|rest| rest.split(is_end).next().unwrap_or(rest));
    let mut found = merged(sections.flat_map(tables), given);
    if found.is_empty() {
        if let Some(table) = labelled::table(blocks)? {
            let mut inputs = columns(&table)?;
            let result = inputs.pop().ok_or_else(no_examples)?;
            return Ok(Examples { inputs, result });
        }
        // With no heading to go by, a table must name its result, or be all that was copied.
        found = merged(tables(blocks), given);
        let is_alone = found.len() == 1 && blocks.len() <= 2;
        found.retain(|table| is_alone || names_its_result(table));
    } else if found.iter().any(names_its_result) {
        found.retain(names_its_result);
    }
    match &found[..] {
        [] => Err(no_examples()),
        [table] => assign(columns(table)?, given, remarks),
        several => {
            let headers: Vec<String> = several
                .iter()
                .take(5)
                .map(|it| format!("`{}`", brief(it[0].join(" | "))))
                .collect();
            let cause = message!(
                "several tables could hold the examples: {headers}",
                "예제일 수 있는 표가 여럿입니다: {headers}",
                headers = Joined(&headers)
            );
            Err(Error::new(
                cause,
                message!("copy only the table under 입출력 예", "입출력 예 아래의 표만 복사하세요"),
            ))
        }
    }
}

fn no_examples() -> Error {
    let fix = message!(
        "copy the table under 입출력 예 with its header row, keeping the tabs between its cells, \
         or give a Markdown or HTML table, or `Input:` and `Output:` lines",
        "입출력 예 아래의 표를 머리글 행과 칸 사이의 탭까지 그대로 복사하세요. 마크다운이나 HTML 표, \
         `Input:` 줄과 `Output:` 줄도 됩니다"
    );
    Error::new(message!("found no examples", "예제를 찾지 못했습니다"), fix)
}

pub fn left_out(column: &Column) -> Message {
    message!(
        "The column `{name}` was left out.",
        "`{name}` 열은 쓰지 않았습니다.",
        name = brief(&column.name)
    )
}

fn letters(line: &str) -> String {
    line.chars()
        .take(60)
        .filter(|letter| letter.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn is_heading(line: &str) -> bool {
    let headings = [
        "입출력예",
        "입출력예제",
        "입출력예시",
        "예제입출력",
        "예시입출력",
        "예제",
        "example",
        "examples",
    ];
    // `입출력 예 #1` opens the explanation of one example, whose tables are about something else.
    headings.contains(&&*letters(line)) && !line.contains(|letter: char| letter.is_ascii_digit())
}

fn ends_examples(line: &str) -> bool {
    let letters = letters(line);
    letters.starts_with("입출력")
        || letters.chars().count() < 12 && (letters.ends_with("설명") || letters.ends_with("안내"))
}

fn tables(blocks: &[Block]) -> impl Iterator<Item = &Table> {
    blocks.iter().filter_map(|block| if let Block::Table(rows) = block { Some(rows) } else { None })
}

/// Each table with its header on top, and those in a row that have the same header as one.
fn merged<'a>(tables: impl Iterator<Item = &'a Table>, given: Option<&Prototype>) -> Vec<Table> {
    let mut all: Vec<Table> = Vec::new();
    for mut table in tables.map(|table| upright(table).unwrap_or_else(|| table.clone())) {
        // With a signature, a table needs no header.
        let is_headless = has_value(&table[0]);
        if let Some(given) = given.filter(|it| is_headless && it.names.len() + 1 == table[0].len())
        {
            table.insert(0, given.names.iter().cloned().chain(["return".into()]).collect());
        }
        match all.last_mut() {
            Some(last) if last[0] == table[0] => last.extend(table.into_iter().skip(1)),
            _ => all.push(table),
        }
    }
    all
}

/// A vertical table has a name and a value on each row, and ends each example with its result.
fn upright(table: &Table) -> Option<Table> {
    let has_header = table[0].get(1).is_none_or(|text| cell::parse(text).is_err());
    let rows: Vec<_> = table.iter().filter(|row| !has_header || **row != table[0]).collect();
    let length = 1 + rows.iter().position(|row| is_result(&row[0]))?;
    let names =
        |example: &[&Vec<String>]| example.iter().map(|row| row[0].clone()).collect::<Vec<_>>();
    let header = names(&rows[..length]);
    let is_vertical = length > 1
        && !names_its_result(table)
        && rows.iter().all(|row| row.len() == 2)
        && rows.chunks(length).all(|example| names(example) == header);
    let examples =
        rows.chunks(length).map(|example| example.iter().map(|row| row[1].clone()).collect());
    is_vertical.then(|| [header].into_iter().chain(examples).collect())
}

fn names_its_result(table: &Table) -> bool {
    table[0].iter().any(|name| is_result(name))
}

fn is_result(header: &str) -> bool {
    RESULT_NAMES.contains(&&*letters(names::in_header(header)))
        && !header.ends_with(|it: char| it.is_ascii_digit())
}

fn is_side(header: &str) -> bool {
    SIDE_NAMES.contains(&&*header.replace(' ', "").to_lowercase())
}

fn columns(table: &Table) -> Result<Vec<Column>> {
    let header = &table[0];
    if has_value(header) {
        return Err(Error::new(
            message!("the table has no header row", "표에 머리글 행이 없습니다"),
            message!(
                "copy its first row too, or give --signature",
                "첫 행도 복사하거나 --signature 옵션을 주세요"
            ),
        ));
    }
    let mut columns: Vec<_> =
        header.iter().map(|name| Column { name: name.clone(), cells: Vec::new() }).collect();
    for (index, row) in table.iter().filter(|row| *row != header).enumerate() {
        // Copying drops the empty cells at the end of a row, which only a remark may be.
        if !header.get(row.len()..).is_some_and(|dropped| dropped.iter().all(|name| is_side(name)))
        {
            let cause = message!(
                "example {number} has {count} cells, but the header has {wanted}",
                "예제 {number}의 칸은 {count}개인데 머리글의 칸은 {wanted}개입니다",
                number = index + 1,
                count = row.len(),
                wanted = header.len()
            );
            let fix = message!(
                "copy whole rows, with one tab or `|` between cells",
                "행 전체를 복사하고, 칸 사이에는 탭이나 `|` 기호를 하나씩 두세요"
            );
            return Err(Error::new(cause, fix));
        }
        columns.iter_mut().zip(row).for_each(|(column, text)| column.cells.push(text.clone()));
    }
    if columns[0].cells.is_empty() { Err(no_examples()) } else { Ok(columns) }
}

fn assign(
    columns: Vec<Column>,
    given: Option<&Prototype>,
    remarks: &mut Vec<Message>,
) -> Result<Examples> {
    let is_parameter = |column: &Column| {
        given.is_some_and(|it| it.names.iter().any(|name| fold(name) == fold(&column.name)))
    };
    let (mut ignored, mut inputs): (Vec<_>, Vec<_>) =
        columns.into_iter().partition(|it| is_side(&it.name) && !is_parameter(it));
    let named = inputs.iter().rposition(|column| is_result(&column.name) && !is_parameter(column));
    let at = named.or(inputs.len().checked_sub(1)).ok_or_else(no_examples)?;
    let result = inputs.remove(at);
    if named.is_none() && !is_result(&result.name) {
        if is_parameter(&result) {
            let cause = message!("the table has no result column", "표에 결과 열이 없습니다");
            return Err(Error::new(
                cause,
                message!("copy all its columns", "모든 열을 복사하세요"),
            ));
        }
        remarks.push(message!(
            "The last column, `{name}`, was read as the result.",
            "마지막 열인 `{name}` 열을 기댓값으로 읽었습니다.",
            name = brief(&result.name)
        ));
    }
    // What follows the result is commentary, unless the result comes first.
    if at > 0 && given.is_none() {
        ignored.extend(inputs.split_off(at));
    }
    remarks.extend(ignored.iter().map(left_out));
    Ok(Examples { inputs, result })
}
