//! Aligned tables: the scores of several problems, and `judge compare`.

use super::console::{Console, Style};
use super::words::*;
use crate::base::error::Result;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Summary, Task};
use crate::report::{detail, figures, terminal};

const BAR_WIDTH: f64 = 16.0;

enum Cell {
    Name(String),
    Verdict(Verdict),
    Number(String),
    /// A share of the longest bar, from 0 to 1.
    Bar(f64),
}

pub fn scores(console: &Console, summaries: &[Summary]) -> String {
    let row = |summary: &Summary| {
        let score = summary.score().map_or("-".into(), |score| format!("{score:.1}"));
        let mut row = first_cells(&summary.task.folder.name, summary);
        row.push(Cell::Number(score));
        row.extend(
            (summary.unchecked > 0)
                .then(|| Cell::Name(console.say(SOME_UNCHECKED, &[&summary.unchecked]))),
        );
        row
    };
    let header = [PROBLEM, VERDICT, CASES, SCORE].map(|phrase| console.word(phrase));
    layout(console, &header, summaries.iter().map(row).collect())
}

pub struct Comparing<'a>(pub &'a Console);

impl Report for Comparing<'_> {
    fn begin(&mut self, task: &Task, _title: Option<&str>) -> Result<()> {
        self.0.progress(RUNNING, &[&task.solution]);
        Ok(())
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        let console = self.0;
        // An approach that failed has not done all the work, so its figures would flatter it.
        let passed = || summaries.iter().filter(|summary| summary.verdict == Verdict::Accepted);
        let slowest = passed().map(|summary| summary.time).max().unwrap_or_default();
        let largest = passed().filter_map(|summary| summary.memory_bytes).max().unwrap_or(1);
        let row = |summary: &Summary| {
            let mut row = first_cells(&summary.task.solution, summary);
            if summary.verdict == Verdict::Accepted {
                row.push(Cell::Number(figures::milliseconds(summary.time)));
                row.push(Cell::Bar(summary.time.div_duration_f64(slowest)));
                if let Some(bytes) = summary.memory_bytes {
                    row.push(Cell::Number(figures::megabytes(console, bytes)));
                    row.push(Cell::Bar(bytes as f64 / largest as f64));
                }
            }
            row
        };
        let [approach, verdict, cases, time, memory] =
            [APPROACH, VERDICT, CASES, TIME, MEMORY].map(|phrase| console.word(phrase));
        let header = [approach, verdict, cases, time, String::new(), memory];
        console.write(layout(console, &header, summaries.iter().map(row).collect()))?;
        // An error in cases.toml is the same for every approach, and is said once.
        let message = |summary: &Summary| summary.error.as_ref().map(ToString::to_string);
        summaries
            .chunk_by(|a, b| message(a) == message(b))
            .try_for_each(|same| detail::error(console, &same[0]))
    }
}

fn first_cells(name: &str, summary: &Summary) -> Vec<Cell> {
    let (passed, total) = summary.counts();
    let cases = if total == 0 { "-".into() } else { format!("{passed}/{total}") };
    vec![Cell::Name(terminal::one_line(name)), Cell::Verdict(summary.verdict), Cell::Number(cases)]
}

fn layout(console: &Console, header: &[String], mut rows: Vec<Vec<Cell>>) -> String {
    // The first two columns hold words, and the others numbers.
    let title = |(column, title): (usize, &String)| {
        if column < 2 { Cell::Name(title.clone()) } else { Cell::Number(title.clone()) }
    };
    rows.insert(0, header.iter().enumerate().map(title).collect());
    let text = |cell: &Cell| match cell {
        Cell::Name(text) | Cell::Number(text) => text.clone(),
        Cell::Verdict(verdict) => console.word(Phrase::of(*verdict)),
        Cell::Bar(share) => bar(*share),
    };
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|it| terminal::width(&text(it))).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let draw = |(cell, width): (&Cell, &usize)| {
        let padding = " ".repeat(width - terminal::width(&text(cell)));
        match cell {
            Cell::Name(name) => format!("{name}{padding}  "),
            Cell::Verdict(verdict) => console.paint(*verdict, text(cell)) + &padding + "  ",
            Cell::Number(number) => format!("{padding}{number}  "),
            Cell::Bar(_) => console.paint(Style::Cyan, text(cell)) + &padding + "  ",
        }
    };
    let line = |row: &Vec<Cell>| row.iter().zip(&widths).map(draw).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn bar(share: f64) -> String {
    let eighths = ((share * BAR_WIDTH * 8.0).round() as usize).max(1);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
