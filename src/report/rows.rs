//! Grading many problems: a row for each as it ends, and details only for those that failed.

use super::console::{Console, Style};
use super::table::{self, Cell};
use super::{detail, terminal, text};
use crate::base::error::Result;
use crate::grade::summary::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Task};
use crate::problem::case::Case;

/// Over more problems than this, the site's report for each would scroll the scores away.
pub const MOST_IN_FULL: usize = 12;

pub struct Rows<'a> {
    console: &'a Console,
    /// Rows are written one by one, so the columns are as wide as any row could need.
    widths: [usize; 4],
    first_failure: Option<String>,
    details: String,
}

impl<'a> Rows<'a> {
    pub fn start(console: &'a Console, tasks: &[Task]) -> Result<Self> {
        let names = tasks.iter().map(|task| terminal::one_line(&task.folder.name));
        let names = names.chain([console.say(table::PROBLEM)]).map(|name| terminal::width(&name));
        let longest_verdict = terminal::width(&console.say(Verdict::MemoryLimit.name()));
        let widths = [names.max().unwrap_or(0), longest_verdict.max(14), 7, 5];

        let rows = Self { console, widths, first_failure: None, details: String::new() };
        rows.write(&table::score_header(console))?;
        Ok(rows)
    }

    fn write(&self, row: &[Cell]) -> Result<()> {
        self.console.write(table::line(self.console, row, &self.widths))
    }
}

impl Report for Rows<'_> {
    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        if trial.verdict() != Verdict::Accepted && self.first_failure.is_none() {
            self.first_failure = Some(text::first_failure(self.console, case, trial));
        }
        Ok(())
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        let console = self.console;
        let failure = self.first_failure.take().unwrap_or_default();
        if !matches!(summary.verdict, Verdict::Accepted | Verdict::NotStarted) {
            let name = console.paint(Style::Bold, terminal::one_line(&summary.task.folder.name));
            self.details += &format!("\n{name}\n{}{failure}", detail::error(console, summary));
        }
        self.write(&table::score_row(console, summary))
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        self.console.write(&self.details)?;
        self.console.write(format!("\n{}", table::total(self.console, summaries)))
    }
}
