//! The site's two reports: 제출 후 채점하기 and 코드 실행.

use super::console::{Console, Style};
use super::detail::{
    field, {self},
};
use super::words::*;
use super::{draw, table};
use crate::base::error::Result;
use crate::base::text::Joined;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Summary, Task};
use crate::problem::Group;
use crate::problem::case::Case;
use crate::problem::workspace::SOLUTION;
use crate::report::detail::failed_as;
use crate::report::figures::megabytes;
use crate::report::{figures, terminal};
use crate::types::encoded::Encoded;

pub struct Grading<'a> {
    console: &'a Console,
    has_begun: bool,
    first_failure: Option<String>,
}

impl<'a> Grading<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, has_begun: false, first_failure: None }
    }
}

impl Report for Grading<'_> {
    fn begin(&mut self, task: &Task, title: Option<&str>) -> Result<()> {
        let mut heading = task.folder.name.clone();
        heading.extend((task.solution != SOLUTION).then(|| format!(" ({}.rs)", task.solution)));
        heading.extend(title.filter(|&it| it != task.folder.name).map(|it| format!(" · {it}")));
        let heading = terminal::one_line(&draw::inline(self.console, heading));
        let gap = if std::mem::replace(&mut self.has_begun, true) { "\n" } else { "" };
        self.console.line(gap.to_owned() + &self.console.paint(Style::Bold, heading))
    }

    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let console = self.console;
        let (heading, name) = match case.group {
            Group::Accuracy => (ACCURACY_TESTS, TEST),
            Group::Efficiency => (EFFICIENCY_TESTS, EFFICIENCY_TEST),
        };
        if case.number == 1 {
            console.line(console.word(heading))?;
        }
        if trial.verdict() != Verdict::Accepted && self.first_failure.is_none() {
            let name = console.say(name, &[&case.number]);
            let title = terminal::one_line(&console.say(FIRST_FAILURE, &[&name, &case.place]));
            let mut text = format!("\n{}\n", console.paint(Style::Bold, title));
            text.extend(
                case.note.as_ref().map(|it| field(console, NOTE, &draw::excerpt(console, it))),
            );
            self.first_failure = Some(text + &detail::failure(console, trial));
        }
        let figures = trial.outcome.time.map(figures::milliseconds).into_iter();
        let figures: Vec<String> =
            figures.chain(trial.outcome.memory_bytes.map(|it| megabytes(console, it))).collect();
        let mut result = match trial.verdict() {
            Verdict::Accepted => {
                format!("{} ({})", console.word(Phrase::of(Verdict::Accepted)), Joined(&figures))
            }
            Verdict::WrongAnswer => format!("{} ({})", console.word(FAILED), Joined(&figures)),
            other => failed_as(console, other),
        };
        result.extend(trial.is_unchecked().then(|| format!(" - {}", console.word(UNCHECKED))));
        let test = console.say(TEST, &[&case.number]);
        console.line(format!("{test} 〉\t{}", console.paint(trial.verdict(), result)))
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        let (console, failure) = (self.console, self.first_failure.take().unwrap_or_default());
        detail::error(console, summary)?;
        let Some(score) = summary.score() else { return Ok(()) };
        let points = |group| format!("{:.1}", summary.points(summary.passed[group as usize]));
        console.line(console.word(RESULTS))?;
        console.line(console.say(ACCURACY, &[&points(Group::Accuracy)]))?;
        if summary.total[Group::Efficiency as usize] > 0 {
            console.line(console.say(EFFICIENCY, &[&points(Group::Efficiency)]))?;
        }
        let total = console.say(TOTAL, &[&format!("{score:.1}")]);
        console.write(console.paint(summary.verdict, total) + "\n" + &failure)
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        if summaries.len() > 1 {
            self.console.write(format!("\n{}", table::scores(self.console, summaries)))?;
        }
        Ok(())
    }
}

/// `--quiet`: the summary table, and whatever kept a solution from running.
pub struct Quiet<'a>(pub &'a Console);

impl Report for Quiet<'_> {
    fn end(&mut self, summary: &Summary) -> Result<()> {
        detail::error(self.0, summary)
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        self.0.write(table::scores(self.0, summaries))
    }
}

pub struct Running<'a> {
    pub console: &'a Console,
    pub count: usize,
}

impl Report for Running<'_> {
    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let console = self.console;
        self.count += 1;
        let show =
            |value: Option<Encoded>| value.map(|it| draw::inline(console, it)).unwrap_or_default();
        let values: Vec<String> = trial.arguments().map(|(_, it)| show(Some(it))).collect();
        let mut input = vec![values.join(", ")];
        if trial.verdict() != Verdict::Accepted {
            let drawn =
                trial.arguments().map(|(key, it)| format!("{key} = {}", draw::value(console, it)));
            input.extend(drawn.filter(|text| text.contains('\n')));
        }
        let expected = show(trial.expected());
        let result = match trial.verdict() {
            Verdict::Accepted if trial.is_unchecked() => console.word(UNCHECKED),
            Verdict::Accepted => console.word(RUN_PASSED),
            Verdict::WrongAnswer => console.say(RUN_DIFFERS, &[&show(trial.actual()), &expected]),
            other => failed_as(console, other),
        };
        console.line(console.paint(Style::Bold, console.say(TEST, &[&case.number])))?;
        console.write(
            field(console, INPUT, &input.join("\n"))
                + &field(console, EXPECTED, &expected)
                + &field(console, RUN_RESULT, &console.paint(trial.verdict(), result))
                + &detail::explanation(console, trial),
        )
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        if summary.error.is_some() {
            return detail::error(self.console, summary);
        }
        let count = self.console.say(RUN_COUNT, &[&self.count, &summary.counts().0]);
        self.console.line(self.console.word(RUN_RESULTS))?;
        self.console.line(self.console.paint(summary.verdict, count))
    }
}
