//! Finds the table of examples, and gathers every row of it. A line under the examples that could
//! be a row and is none refuses the page, since an example must never be lost in silence.

use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::tools::page::headings::{self, Heading, letters};
use crate::tools::page::table::{Block, Table};
use crate::tools::page::{cell, labelled};
use crate::tools::starter::names;
use crate::tools::starter::prototype::Prototype;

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

/// A block, and what stands above it.
struct Placed<'a> {
    block: &'a Block,
    /// The heading of the examples, or of one of them. Nothing outside the examples.
    under: Option<Heading>,
    follows_prose: bool,
}

pub fn under_heading(blocks: &[Block], given: Option<&Prototype>) -> Result<Option<Table>> {
    let placed = place(blocks, None);
    let tables = |heading| tables(&placed, heading, given);
    let mut candidates = tables(Heading::Examples);
    if candidates.is_empty() {
        candidates = tables(Heading::OneExample);
        candidates.retain(|(_, table)| names_its_result(table));
    }

    let main = candidates.iter().find(|(_, table)| names_its_result(table)).or(candidates.first());
    main.map(|(at, table)| gather(&placed, *at, &table[0], given)).transpose()
}

/// With no heading to go by, a table must name its result, or be all that was copied.
pub fn anywhere(blocks: &[Block], given: Option<&Prototype>) -> Result<Option<Table>> {
    let placed = place(blocks, Some(Heading::Examples));
    let candidates = tables(&placed, Heading::Examples, given);
    let is_alone = blocks.iter().filter_map(Block::line).count() <= 1;

    let named = candidates.iter().find(|(_, table)| names_its_result(table));
    let Some((at, table)) = named.or(candidates.first().filter(|_| is_alone)) else {
        return Ok(None);
    };
    // Under a header the rows start there. Without one, an earlier line may be the first row.
    let is_headless = matches!(&blocks[*at], Block::Table(rows) if has_value(&rows[0]));
    let start = if is_headless { 0 } else { *at };
    gather(&placed[start..], at - start, &table[0], given).map(Some)
}

fn place(blocks: &[Block], first: Option<Heading>) -> Vec<Placed<'_>> {
    let mut placed = Vec::new();
    let mut under = first;
    let mut follows_prose = false;
    let mut is_explaining = false;
    let mut has_had_table = false;

    for block in blocks {
        let heading = block.line().and_then(headings::of);
        match heading {
            Some(Heading::Examples) => is_explaining = false,
            Some(Heading::Explanation) => is_explaining = true,
            _ => {}
        }
        under = match heading {
            Some(Heading::Examples | Heading::OneExample) if !is_explaining && first.is_none() => {
                heading
            }
            Some(Heading::Examples | Heading::OneExample) if !is_explaining => {
                heading.filter(|_| has_had_table).or(first)
            }
            Some(_) if has_had_table || first.is_none() => None,
            _ => under,
        };

        placed.push(Placed { block, under: under.filter(|_| heading.is_none()), follows_prose });
        has_had_table |= matches!(block, Block::Table(rows) if names_its_result(rows));
        follows_prose = heading.is_none() && (follows_prose || block.line().is_some());
        follows_prose &= !matches!(block, Block::Table(rows) if names_its_result(rows));
    }
    placed
}

fn tables(placed: &[Placed], heading: Heading, given: Option<&Prototype>) -> Vec<(usize, Table)> {
    let tables = placed.iter().enumerate().filter_map(|(at, it)| match it.block {
        Block::Table(rows) if it.under == Some(heading) && !is_statistics(rows) => {
            Some((at, with_header(rows, given)))
        }
        _ => None,
    });
    tables.collect()
}

/// The rows of the table at `main`, and of those that go on with it.
fn gather(
    placed: &[Placed],
    main: usize,
    header: &[String],
    given: Option<&Prototype>,
) -> Result<Table> {
    let mut rows = Table::new();
    for (at, Placed { block, under, follows_prose }) in placed.iter().enumerate() {
        let is_main_part = *under == Some(Heading::Examples);
        let is_in_doubt = is_main_part || under.is_some() && !follows_prose;
        match block {
            Block::Text(line) if is_in_doubt && could_be_row(line.trim(), header, &rows) => {
                return Err(stray(line.trim()));
            }
            Block::Table(own) if under.is_some() => {
                let table = with_header(own, given);
                let is_headed =
                    table[0] == header && (table.len() == own.len() || upright(own).is_some());
                let could_be_rows =
                    at > main && is_in_doubt && (has_value(&own[0]) || is_main_part);

                if at == main || is_headed {
                    rows.extend(table.into_iter().skip(1));
                } else if is_main_part && names_its_result(own) {
                    return Err(several(header, &own[0]));
                } else if could_be_rows && !follows_prose {
                    rows.extend(own.iter().cloned());
                } else if could_be_rows && own[0].len() == header.len() && has_value(&own[0]) {
                    return Err(stray(&own[0].join("\t")));
                }
            }
            _ => {}
        }
    }
    Ok([header.to_vec()].into_iter().chain(rows).collect())
}

/// Values with spaces in place of tabs, or the rest of a row that was wrapped.
fn could_be_row(line: &str, header: &[String], rows: &Table) -> bool {
    let width = header.len();
    let pieces = cell::split_at_spaces(line);
    let are_values: Vec<bool> = pieces.iter().map(|piece| cell::parse(piece).is_ok()).collect();
    if are_values.iter().all(|&it| it) || labelled::is_labelled(line) {
        return true;
    }

    let is_sentence = line.ends_with(['.', ':', '?', '다', '요']) && pieces.len() > 1;
    let is_markup = line.starts_with(['#', '>', '※', '`']) || !line.contains(char::is_alphanumeric);
    // Where answers are words, a row may be nothing but words.
    let result = header.iter().rposition(|name| is_result(name)).unwrap_or(width - 1);
    let has_bare_cells =
        rows.iter().filter_map(|row| row.get(result)).any(|it| cell::parse(it).is_err());
    let is_spaced = line.split("  ").filter(|it| !it.trim().is_empty()).count() == width;
    let starts_as_value = are_values[0] && !cell::is_bare(line) || cell::open_brackets(line) != 0;

    let is_short =
        pieces.len() <= width + 1 || rows.iter().flatten().any(|it| cell::parse(it).is_err());
    let has_a_value_at_an_end = are_values[0] || are_values[are_values.len() - 1];
    let could_be = starts_as_value
        || is_spaced
        || has_a_value_at_an_end && is_short
        || has_bare_cells && pieces.len() <= width;
    could_be && !is_markup && !(is_sentence && (pieces.len() > width || !has_bare_cells))
}

/// Whether a row has a value in it, and so is no header.
pub fn has_value(row: &[String]) -> bool {
    row.iter().any(|text| cell::parse(text).is_ok())
}

pub fn is_result(header: &str) -> bool {
    RESULT_NAMES.contains(&&*letters(names::in_header(header)))
        && !header.ends_with(|it: char| it.is_ascii_digit())
}

/// Baekjoon's pages open with one, whose 정답 counts the accepted submissions.
fn is_statistics(table: &Table) -> bool {
    let has = |words: [&str; 2]| table[0].iter().any(|name| words.contains(&&*letters(name)));
    has(["시간제한", "timelimit"]) && has(["제출", "submissions"])
}

fn names_its_result(table: &Table) -> bool {
    table[0].iter().any(|name| is_result(name))
}

/// With its header on top. With a signature, a table needs none of its own.
fn with_header(table: &Table, given: Option<&Prototype>) -> Table {
    let mut table = upright(table).unwrap_or_else(|| table.clone());
    if let Some(given) =
        given.filter(|it| has_value(&table[0]) && it.names.len() + 1 == table[0].len())
    {
        table.insert(0, given.names.iter().cloned().chain(["return".into()]).collect());
    }
    table
}

/// A vertical table has a name and a value on each row, and ends each example with its result.
fn upright(table: &Table) -> Option<Table> {
    let has_header = table[0].get(1).is_none_or(|text| cell::parse(text).is_err());
    let rows: Vec<_> = table.iter().filter(|row| !has_header || **row != table[0]).collect();
    let length = 1 + rows.iter().position(|row| is_result(&row[0]))?;
    if length == 1 || names_its_result(table) || rows.iter().any(|row| row.len() != 2) {
        return None;
    }

    let column =
        |example: &[&Vec<String>], at: usize| example.iter().map(|row| row[at].clone()).collect();
    let header: Vec<String> = column(&rows[..length], 0);
    let is_vertical = rows.chunks(length).all(|example| column(example, 0) == header);
    let examples = rows.chunks(length).map(|example| column(example, 1));
    is_vertical.then(|| [header].into_iter().chain(examples).collect())
}

fn stray(line: &str) -> Error {
    let cause = message!(
        "this line under the examples could be a row, but is not in the table: `{line}`",
        "예제 아래의 이 줄은 표의 행처럼 보이지만 표에 속해 있지 않습니다: `{line}`",
        line = brief(line)
    );
    Error::new(cause, copy_whole_rows())
}

pub fn copy_whole_rows() -> Message {
    message!(
        "put each example on one line, with one tab or `|` between cells, and delete other lines",
        "예제마다 한 줄에 쓰고 칸 사이에 탭이나 `|` 기호를 하나씩 두세요. 예제가 아닌 줄은 지우세요"
    )
}

fn several(one: &[String], other: &[String]) -> Error {
    let cause = message!(
        "several tables could hold the examples: `{one}`, `{other}`",
        "예제일 수 있는 표가 여럿입니다: `{one}`, `{other}`",
        one = brief(one.join(" | ")),
        other = brief(other.join(" | "))
    );
    Error::new(
        cause,
        message!("copy only the table under 입출력 예", "입출력 예 아래의 표만 복사하세요"),
    )
}
