//! `judge`: the site's 제출 후 채점하기 report, and its quiet form.

use super::console::{Console, Style};
use super::detail::{self, FAILED, failed_as, field};
use super::{draw, figures, table, terminal};
use crate::base::error::Result;
use crate::base::message::{Message, ToMessage, message};
use crate::base::text::Joined;
use crate::compile::approach::references;
use crate::grade::submission::Submission;
use crate::grade::summary::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Task};
use crate::problem::Group;
use crate::problem::case::Case;
use crate::problem::folder::{BRUTE, Folder, GENERATOR, SOLUTION};

pub struct Grading<'a> {
    console: &'a Console,
    shows_total: bool,
    has_begun: bool,
    first_failure: Option<String>,
    /// They run before the score is known, and are shown under it.
    challenges: String,
    /// Whether the problem has no cases but the page's.
    has_only_examples: bool,
}

impl<'a> Grading<'a> {
    pub fn new(console: &'a Console, shows_total: bool) -> Self {
        Self {
            console,
            shows_total,
            has_begun: false,
            first_failure: None,
            challenges: String::new(),
            has_only_examples: false,
        }
    }

    /// A case's line, under the heading of its group.
    fn line(&mut self, case: &Case, result: &str) -> Result<()> {
        let console = self.console;
        let mut text = String::new();
        if case.number == 1 {
            text = console.say(heading(case.group)) + "\n";
        }
        if case.group == Group::Challenge {
            self.challenges += &(text + &field(console, full_name(case), result));
            return Ok(());
        }
        console.write(text + &field(console, test(case), result))
    }

    /// Such as `통과 (0.01ms, 2.10MB)`.
    fn result(&self, trial: &Trial) -> String {
        let console = self.console;
        let word = match trial.verdict() {
            Verdict::Accepted => Verdict::Accepted.name(),
            Verdict::WrongAnswer => FAILED,
            other => return failed_as(console, other),
        };

        let time = trial.outcome.time.map(figures::milliseconds);
        let memory = trial.outcome.memory_bytes.map(|bytes| figures::megabytes(console, bytes));
        let figures: Vec<String> = time.into_iter().chain(memory).collect();

        let mut result = format!("{} ({})", console.say(word), Joined(&figures));
        for remark in detail::generated(trial).into_iter().chain(detail::unchecked(trial)) {
            result += &format!(" - {}", console.say(remark));
        }
        result
    }
}

impl Report for Grading<'_> {
    fn begin(&mut self, task: &Task, submission: Option<&Submission>) -> Result<()> {
        if self.has_begun {
            self.console.line("")?;
        }
        self.has_begun = true;
        self.has_only_examples = submission.is_some_and(Submission::has_only_examples);

        let mut heading = task.folder.name.clone();
        if task.solution != SOLUTION || submission.is_some_and(|it| it.problem.catalogue.is_course)
        {
            heading += &format!(" ({})", task.folder.file_of(&task.solution));
        }
        let title = submission.and_then(|it| it.problem.catalogue.title.as_ref());
        if let Some(title) = title.filter(|&title| *title != task.folder.name) {
            heading += &format!(" · {title}");
        }
        let heading = terminal::one_line(&draw::inline(self.console, heading));
        self.console.line(self.console.paint(Style::Bold, heading))
    }

    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let console = self.console;
        if trial.verdict() != Verdict::Accepted && self.first_failure.is_none() {
            self.first_failure = Some(format!("\n{}", first_failure(console, case, trial)));
        }
        let result = if trial.misses(case) {
            console.paint(Style::Yellow, console.say(detail::missed(trial.verdict())))
        } else {
            console.paint(trial.verdict(), self.result(trial))
        };
        self.line(case, &result)
    }

    fn skipped(&mut self, case: &Case) -> Result<()> {
        self.line(case, &self.console.say(detail::skipped(case)))
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        let console = self.console;
        let failure = self.first_failure.take().unwrap_or_default();
        let challenges = std::mem::take(&mut self.challenges);
        console.write(detail::error(console, summary))?;
        let Some(score) = summary.score().filter(|_| summary.verdict != Verdict::NotStarted) else {
            return Ok(());
        };

        let [accuracy, efficiency] =
            [Group::Accuracy, Group::Efficiency].map(|it| format!("{:.1}", summary.points(&[it])));
        console.tell(message!("Results", "채점 결과"))?;
        console.tell(message!("Accuracy: {accuracy}", "정확성: {accuracy}", accuracy))?;
        if summary.total[Group::Efficiency as usize] > 0 {
            console.tell(message!(
                "Efficiency: {efficiency}",
                "효율성: {efficiency}",
                efficiency
            ))?;
        }

        let score = format!("{score:.1}");
        let total = console.say(message!("Total: {score} / 100.0", "합계: {score} / 100.0", score));
        console.write(console.paint(summary.verdict, total) + "\n" + &challenges + &failure)?;
        if summary.verdict == Verdict::Accepted && summary.lost_challenge.is_some() {
            console.tell(message!(
                "The site would accept this solution. It only misses a worst case that the limits allow.",
                "사이트에서는 통과하는 풀이입니다. 제한사항이 허용하는 최악의 입력을 넘지 못했을 뿐입니다."
            ))?;
        }
        if summary.verdict == Verdict::Accepted && self.has_only_examples {
            console.warn(only_examples(&summary.task.folder));
        }
        Ok(())
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        if summaries.len() > 1 {
            self.console.write(format!("\n{}", table::scores(self.console, summaries)))?;
        }
        if self.shows_total {
            self.console.write(table::total(self.console, summaries))?;
        }
        Ok(())
    }
}

/// `--quiet`: the summary table, and whatever kept a solution from running.
pub struct Quiet<'a> {
    pub console: &'a Console,
    pub shows_total: bool,
}

impl Report for Quiet<'_> {
    fn end(&mut self, summary: &Summary) -> Result<()> {
        if summary.verdict == Verdict::NotStarted {
            return Ok(());
        }
        self.console.write(detail::error(self.console, summary))
    }

    fn finish(&mut self, summaries: &[Summary]) -> Result<()> {
        self.console.write(table::scores(self.console, summaries))?;
        if self.shows_total {
            self.console.write(table::total(self.console, summaries))?;
        }
        Ok(())
    }
}

pub fn first_failure(console: &Console, case: &Case, trial: &Trial) -> String {
    let (test, place) = (full_name(case), &case.place);
    let title = if trial.misses(case) {
        message!("Missed: {test} ({place})", "넘지 못한 도전: {test} ({place})", test, place)
    } else {
        message!("First failure: {test} ({place})", "첫 번째 실패: {test} ({place})", test, place)
    };
    let title = console.paint(Style::Bold, terminal::one_line(&console.say(title)));

    let mut text = format!("{title}\n");
    if let Some(note) = case.note_in(console.language) {
        text +=
            &field(console, message!("Note", "메모"), &draw::excerpt(console, note.to_message()));
    }
    text + &detail::failure(console, trial) + &detail::warnings(console, trial.solution)
}

fn only_examples(folder: &Folder) -> Message {
    let flag = if folder.has_rust(GENERATOR) { "--fill" } else { "--init" };
    let command = format!("judge stress {} {flag}", folder.argument());
    if folder.has_rust(BRUTE) || !references(folder).is_empty() {
        return message!(
            "This is 100.0 on the examples alone. For hidden tests, run: {command}",
            "예제만으로 받은 100.0점입니다. 숨은 테스트를 만들려면: {command}",
            command
        );
    }
    message!(
        "This is 100.0 on the examples alone. Save an accepted solution as {file}, then run: {command}",
        "예제만으로 받은 100.0점입니다. 통과한 풀이를 {file} 파일로 저장하고 실행하세요: {command}",
        file = folder.label("reference.py"),
        command
    )
}

fn heading(group: Group) -> Message {
    match group {
        Group::Accuracy => message!("Accuracy  tests", "정확성  테스트"),
        Group::Efficiency => message!("Efficiency  tests", "효율성  테스트"),
        Group::Challenge => message!(
            "\nChallenges: worst cases that the site does not try, for no points",
            "\n도전: 사이트에는 없는 최악의 입력, 배점 없음"
        ),
    }
}

fn test(case: &Case) -> Message {
    message!("Test {number}", "테스트 {number}", number = case.number)
}

/// For where no heading names its group.
pub fn full_name(case: &Case) -> Message {
    let number = case.number;
    match case.group {
        Group::Accuracy => test(case),
        Group::Efficiency => message!("Efficiency test {number}", "효율성 테스트 {number}", number),
        Group::Challenge => message!("Challenge {number}", "도전 {number}", number),
    }
}
