//! Reads a page's examples into columns, and says which column is what.

use super::rows::{self, copy_whole_rows, has_value, is_result};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::tools::page::headings::letters;
use crate::tools::page::table::{Block, Table};
use crate::tools::page::{cell, labelled};
use crate::tools::starter::prototype::Prototype;
use crate::types::signature::fold;

const SIDE_NAMES: [&str; 11] =
    ["예제", "예시", "번호", "설명", "비고", "입출력예", "#", "no.", "example", "explanation", ""];
/// What stands beside an example's number, or above a column of such numbers.
const NUMBERING_WORDS: &str = "예 예제 예시 입출력예 번 순번 연번 테스트 케이스 테스트케이스 no ex example case test testcase tc";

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

pub fn no_examples() -> Error {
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

fn is_side(header: &str) -> bool {
    SIDE_NAMES.contains(&&*header.replace(' ', "").to_lowercase())
}

/// Such as `예1`, `예2`. Plain 1, 2, 3 may be arguments, so these need a header such as `no`.
fn numbers_the_examples(column: &Column) -> bool {
    let is_numbering = |text: &str| match &*letters(text) {
        "" => text.contains('#'),
        word => NUMBERING_WORDS.split(' ').any(|known| known == word),
    };
    column.cells.iter().zip(1..).all(|(text, number)| {
        let digits: String = text.chars().filter(char::is_ascii_digit).collect();
        let is_label = is_numbering(text) || is_numbering(&column.name);
        cell::is_bare(text) && digits.parse() == Ok(number) && is_label
    })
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

fn assign(
    columns: Vec<Column>,
    given: Option<&Prototype>,
    remarks: &mut Vec<Message>,
) -> Result<Examples> {
    let is_parameter = |column: &Column| {
        given.is_some_and(|it| it.names.iter().any(|name| fold(name) == fold(&column.name)))
    };
    let has_spare_columns = columns.len() > given.map_or(1, |it| it.names.len()) + 1;
    let (mut ignored, mut inputs): (Vec<_>, Vec<_>) = columns.into_iter().partition(|it| {
        (is_side(&it.name) || has_spare_columns && numbers_the_examples(it)) && !is_parameter(it)
    });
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
