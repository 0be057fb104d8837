//! Reads a page's examples into columns, and says which column is what.

use super::rows::{self, has_value};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::tools::page::headings::letters;
use crate::tools::page::table::{Block, Table};
use crate::tools::page::{cell, labelled};
use crate::tools::starter::names;
use crate::tools::starter::prototype::Prototype;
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
    if let Some(table) = rows::under_heading(blocks, given)? {
        return assign(columns(&table)?, given, remarks);
    }
    if let Some(table) = labelled::table(blocks)? {
        let mut inputs = columns(&table)?;
        let result = inputs.pop().ok_or_else(no_examples)?;
        return Ok(Examples { inputs, result });
    }
    let table = rows::anywhere(blocks, given)?.ok_or_else(no_examples)?;
    assign(columns(&table)?, given, remarks)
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

pub fn is_result(header: &str) -> bool {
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
        // A tab before the first cell only indents, if the row has cells to spare.
        let indent =
            row.iter().take(row.len().saturating_sub(header.len())).take_while(|it| it.is_empty());
        let row = &row[indent.count()..];
        if !is_whole(row, header) {
            return Err(ragged(index + 1, row, header));
        }
        for (column, text) in columns.iter_mut().zip(row) {
            column.cells.push(text.clone());
        }
    }

    if columns[0].cells.is_empty() { Err(no_examples()) } else { Ok(columns) }
}

/// Copying drops the empty cells at the end of a row, which only a remark may be.
fn is_whole(row: &[String], header: &[String]) -> bool {
    let Some(dropped) = header.get(row.len()..) else { return false };
    let has_lost_a_tab = row.iter().any(|text| cell::split_at_spaces(text).len() > 1);
    dropped.is_empty() || dropped.iter().all(|name| is_side(name)) && !has_lost_a_tab
}

fn ragged(number: usize, row: &[String], header: &[String]) -> Error {
    let cause = message!(
        "example {number} has {count} cells, but the header has {wanted}: `{row}`",
        "예제 {number}의 칸은 {count}개인데 머리글의 칸은 {wanted}개입니다: `{row}`",
        number,
        count = row.len(),
        wanted = header.len(),
        row = brief(row.join("\t"))
    );
    Error::new(cause, copy_whole_rows())
}

pub fn copy_whole_rows() -> Message {
    message!(
        "put each example on one line, with one tab or `|` between cells, and delete other lines",
        "예제마다 한 줄에 쓰고 칸 사이에 탭이나 `|` 기호를 하나씩 두세요. 예제가 아닌 줄은 지우세요"
    )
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
