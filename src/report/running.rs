//! `judge run`: the site's 코드 실행 report.

use super::console::{Console, Style};
use super::detail::{self, EXPECTED, INPUT, failed_as, field};
use super::draw;
use super::text::full_name;
use crate::base::error::Result;
use crate::base::message::{Message, ToMessage, message};
use crate::grade::Report;
use crate::grade::summary::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::problem::case::Case;
use crate::types::encoded::Encoded;

pub struct Running<'a> {
    console: &'a Console,
    count: usize,
    warnings: String,
}

impl<'a> Running<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, count: 0, warnings: String::new() }
    }

    /// The arguments on one line, and under a failure its grids too.
    fn input(&self, trial: &Trial) -> String {
        if let Some(inputs) = detail::generated(trial) {
            return self.console.say(inputs);
        }
        let values: Vec<String> = trial.arguments().map(|(_, it)| self.show(Some(it))).collect();
        let mut lines = vec![values.join(", ")];
        if trial.verdict() != Verdict::Accepted {
            let drawn = detail::arguments(self.console, trial);
            lines.extend(drawn.into_iter().filter(|text| text.contains('\n')));
        }
        lines.join("\n")
    }

    fn result(&self, trial: &Trial) -> String {
        if let Some(unchecked) = detail::unchecked(trial) {
            let answer = trial.actual().map(|it| self.show(Some(it)).to_message());
            let parts = answer.into_iter().chain([unchecked]);
            return self.console.say(Message::Joined(parts.collect(), " - "));
        }
        self.console.say(match trial.verdict() {
            Verdict::Accepted => message!("The test passed.", "테스트를 통과하였습니다."),
            Verdict::WrongAnswer if trial.actual().and(trial.expected()).is_some() => message!(
                "The result {actual} differs from the expected {expected}.",
                "실행한 결괏값 {actual}이 기댓값 {expected}과 다릅니다.",
                actual = self.show(trial.actual()),
                expected = self.show(trial.expected())
            ),
            other => return failed_as(self.console, other),
        })
    }

    fn show(&self, value: Option<Encoded>) -> String {
        value.map(|value| draw::inline(self.console, value)).unwrap_or_default()
    }
}

impl Report for Running<'_> {
    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let console = self.console;
        self.count += 1;
        if self.count == 1 {
            self.warnings = detail::warnings(console, trial.solution);
        }

        let result = console.paint(trial.verdict(), self.result(trial));
        console.line(console.paint(Style::Bold, console.say(full_name(case))))?;
        console.write(field(console, INPUT, &self.input(trial)))?;
        if trial.count.is_none() {
            console.write(field(console, EXPECTED, &self.show(trial.expected())))?;
        }
        console.write(field(console, message!("Result", "실행 결과"), &result))?;
        console.write(detail::explanation(console, trial))
    }

    fn skipped(&mut self, case: &Case) -> Result<()> {
        let console = self.console;
        console.write(field(console, full_name(case), &console.say(detail::skipped(case))))
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        let console = self.console;
        if summary.error.is_some() {
            return console.write(detail::error(console, summary));
        }
        console.write(&self.warnings)?;

        let passed = summary.passed.iter().sum::<usize>() - summary.unchecked;
        let count = message!(
            "{run} run, {passed} passed",
            "{run}개 중 {passed}개 성공",
            run = self.count,
            passed
        );
        console.tell(message!("Test results (~˘▾˘)~", "테스트 결과 (~˘▾˘)~"))?;
        let style =
            if summary.lost_challenge.is_some() { Style::Red } else { summary.verdict.into() };
        console.line(console.paint(style, console.say(count)))
    }
}
