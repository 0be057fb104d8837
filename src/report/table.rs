//! Aligned tables: the scores of several problems, and `judge compare`.

use std::time::Duration;

use super::console::{Console, Style};
use super::{detail, figures, terminal};
use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::grade::submission::Submission;
use crate::grade::summary::Summary;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Task};

const BAR_WIDTH: f64 = 16.0;
pub const PROBLEM: Message = message!("Problem", "문제");
const VERDICT: Message = message!("Verdict", "결과");
const CASES: Message = message!("Cases", "테스트");

pub struct Cell {
    text: String,
    style: Option<Style>,
    is_number: bool,
    /// It ends its row, and widens no column.
    is_remark: bool,
}

impl Cell {
    pub fn words(text: String) -> Self {
        Self { text, style: None, is_number: false, is_remark: false }
    }

    pub fn number(text: String) -> Self {
        Self { is_number: true, ..Self::words(text) }
    }

    pub fn in_style(self, style: Option<Style>) -> Self {
        Self { style, ..self }
    }

    /// `share` is that of the longest bar, from 0 to 1.
    fn bar(share: f64) -> Self {
        let eighths = ((share * BAR_WIDTH * 8.0).round() as usize).max(1);
        let text = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        Self { style: Some(Style::Cyan), ..Self::words(text) }
    }

    fn draw(&self, console: &Console, width: usize) -> String {
        let padding = " ".repeat(width.saturating_sub(terminal::width(&self.text)));
        let text = self.style.map_or(self.text.clone(), |style| console.paint(style, &self.text));
        if self.is_number { padding + &text } else { text + &padding }
    }
}

pub fn scores(console: &Console, summaries: &[Summary]) -> String {
    let mut rows = vec![score_header(console)];
    rows.extend(summaries.iter().map(|summary| score_row(console, summary)));
    layout(console, &rows)
}

pub fn score_header(console: &Console) -> Vec<Cell> {
    header(console, [PROBLEM, VERDICT, CASES, message!("Score", "점수")])
}

pub fn score_row(console: &Console, summary: &Summary) -> Vec<Cell> {
    let mut row = first_cells(console, &summary.task.folder.name, summary);
    row.push(Cell::number(summary.score().map_or("-".into(), |score| format!("{score:.1}"))));
    row.extend(lost_challenge(console, summary));
    if summary.task.earlier_pass.is_some() {
        let remark = message!("(unchanged since it passed)", "(통과한 뒤로 바뀌지 않음)");
        row.push(Cell { is_remark: true, ..Cell::words(console.say(remark)) });
    }
    if summary.unchecked > 0 {
        row.push(Cell::words(console.say(message!(
            "({count} with the answer not checked)",
            "(답을 확인하지 않은 테스트 {count}개)",
            count = summary.unchecked
        ))));
    }
    row
}

fn lost_challenge(console: &Console, summary: &Summary) -> Option<Cell> {
    let number = summary.lost_challenge?;
    let remark = match summary.verdict {
        Verdict::Accepted => {
            message!("(missed challenge {number})", "(도전 {number} 미달)", number)
        }
        _ => message!("(on challenge {number})", "(도전 {number}에서)", number),
    };
    Some(Cell { is_remark: true, ..Cell::words(console.say(remark)) })
}

pub fn passed_of(passed: usize, all: usize) -> Message {
    message!("{passed} of {all} passed", "{all}문제 중 {passed}문제 통과", passed, all)
}

/// The line under the scores of a set. An exam counts whole problems, so those come first.
pub fn total(console: &Console, summaries: &[Summary]) -> String {
    let passed = summaries.iter().filter(|summary| summary.verdict == Verdict::Accepted).count();
    let points = summaries.iter().filter_map(Summary::score).fold(0.0, |sum, score| sum + score);
    let total = message!(
        "{passed}, with {points} of {most} points if partial scores count",
        "{passed} (부분 점수까지 더하면 {most}점 만점에 {points}점)",
        passed = passed_of(passed, summaries.len()),
        points = format!("{points:.1}"),
        most = (100 * summaries.len())
    );
    console.say(total) + "\n"
}

/// An exam's clock: each problem that has passed, with the time from its start to its pass.
pub fn clock(console: &Console, passes: &[(&str, Duration)]) -> String {
    let titles = [PROBLEM, message!("Passed after", "통과까지 걸린 시간")];
    let mut rows = vec![header(console, titles)];
    for (name, time) in passes {
        rows.push(vec![Cell::words(terminal::one_line(name)), Cell::number(figures::clock(*time))]);
    }
    layout(console, &rows)
}

pub fn approaches(console: &Console, summaries: &[Summary]) -> String {
    let time = message!("Total time", "시간 합계");
    let memory = message!("Peak memory", "최대 메모리");
    let titles = [message!("Approach", "풀이"), VERDICT, CASES, time, Message::NONE, memory];
    let mut rows = vec![header(console, titles)];

    // An approach that has not done all the work would be flattered by its figures.
    let has_figures =
        |it: &&Summary| it.verdict == Verdict::Accepted && it.lost_challenge.is_none();
    let passed = summaries.iter().filter(has_figures);
    let slowest = passed.clone().map(|summary| summary.time).max().unwrap_or_default();
    let largest = passed.filter_map(|summary| summary.memory_bytes).max().unwrap_or(1);

    for summary in summaries {
        let mut row = first_cells(console, &summary.task.solution, summary);
        row.extend(lost_challenge(console, summary));
        if has_figures(&summary) {
            row.push(Cell::number(figures::milliseconds(summary.time)));
            row.push(Cell::bar(summary.time.div_duration_f64(slowest)));
            if let Some(bytes) = summary.memory_bytes {
                row.push(Cell::number(figures::megabytes(console, bytes)));
                row.push(Cell::bar(bytes as f64 / largest as f64));
            }
        }
        rows.push(row);
    }
    layout(console, &rows)
}

pub struct Comparing<'a>(pub &'a Console);

impl Report for Comparing<'_> {
    fn begin(&mut self, task: &Task, _submission: Option<&Submission>) -> Result<()> {
        self.0.progress(message!("Running {name}", "실행 중: {name}", name = task.solution));
        Ok(())
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        self.0.write(approaches(self.0, summaries))?;
        let is_wrong = |summary: &Summary| summary.verdict == Verdict::WrongAnswer;
        let set_answers = |it: &&Summary| it.unchecked > 0 && it.verdict == Verdict::Accepted;
        if let Some(first) =
            summaries.iter().find(set_answers).filter(|_| summaries.iter().any(is_wrong))
        {
            self.0.tell(either_may_be_wrong(&first.task.solution))?;
        }

        // An error in cases.toml is the same for every approach, and is said once.
        for same in summaries.chunk_by(|a, b| a.error == b.error) {
            self.0.write(detail::error(self.0, &same[0]))?;
        }
        Ok(())
    }
}

fn either_may_be_wrong(name: &str) -> Message {
    message!(
        "Where a case has no result, the answer of {name} was expected. Either may be the wrong one.",
        "`result`가 없는 케이스는 {name} 풀이의 답을 기댓값으로 삼았습니다. 어느 쪽이 틀렸는지는 알 수 없습니다.",
        name
    )
}

/// The first two columns hold words, and the others numbers.
fn header(console: &Console, titles: impl IntoIterator<Item = Message>) -> Vec<Cell> {
    let titles = titles.into_iter().map(|title| Cell::words(console.say(title)));
    titles.enumerate().map(|(column, title)| Cell { is_number: column >= 2, ..title }).collect()
}

fn first_cells(console: &Console, name: &str, summary: &Summary) -> Vec<Cell> {
    let verdict = Cell::words(console.say(summary.verdict.name()));
    let (passed, total) = summary.counts();
    vec![
        Cell::words(terminal::one_line(name)),
        Cell { style: Some(summary.verdict.into()), ..verdict },
        Cell::number(if total == 0 { "-".into() } else { format!("{passed}/{total}") }),
    ]
}

pub fn layout(console: &Console, rows: &[Vec<Cell>]) -> String {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row).filter(|(_, cell)| !cell.is_remark) {
            *width = terminal::width(&cell.text).max(*width);
        }
    }

    rows.iter().map(|row| line(console, row, &widths)).collect()
}

/// A cell beyond the last width takes what it needs.
pub fn line(console: &Console, row: &[Cell], widths: &[usize]) -> String {
    let width = |column: usize| widths.get(column).copied().unwrap_or(0);
    let cells = row.iter().enumerate().map(|(column, cell)| cell.draw(console, width(column)));
    cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
}
