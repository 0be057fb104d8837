//! For grading: says of a case of many inputs what its hash cannot, with the help of a trusted file.

use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::search::Search;
use super::setup::Setup;
use super::trust::{self, First};
use super::workers::{Sample, Suspect};
use crate::base::error::{Error, Kind, Result};
use crate::base::message::{Message, message};
use crate::driver::random::Tape;
use crate::grade::outcome::Outcome;
use crate::grade::trial::Trial;
use crate::grade::{Graded, Task, generator, series};
use crate::problem::Limits;
use crate::report::console::Console;
use crate::types::compare::{Detail, Difference};

const TIME_BUDGET: Duration = Duration::from_secs(20);
const REFERENCE_CALL: Duration = Duration::from_secs(1);

pub struct Locator<'a, 's> {
    pub console: &'a Console,
    /// Its case has many inputs.
    pub graded: Graded<'a, 's>,
}

impl<'s> Locator<'_, 's> {
    /// Checks the answers of a trial that was cut short, by a file whose own match the hash.
    pub fn check_reached(&self, trial: &mut Trial) -> Result<()> {
        let Some(answers) = &trial.cut_short else { return Ok(()) };
        let shape = &trial.solution.signature.returns.shape;
        let Graded { submission, case, .. } = self.graded;
        let comparison = submission.problem.comparison;

        let mut reasons = Vec::new();
        let right = self.with_each_trusted(&mut reasons, |setup| {
            let inputs = submission.inputs(case, setup.cancelled)?;
            self.proven_answers(setup, &inputs, TIME_BUDGET)
        })?;
        let Some(right) = right else {
            trial.remarks.extend(reasons);
            return Ok(());
        };

        let mut pairs = right.iter().zip(answers);
        if pairs.any(|(right, answer)| comparison.of_bytes(right, answer, shape).is_some()) {
            trial.difference = Difference::here(Detail::Hash);
        }
        trial.is_checked = true;
        Ok(())
    }

    /// The trial of one small failing input, with its expected value. Where the folder has nothing
    /// that can be trusted, it is the same `trial` again, with the reason.
    pub fn failing_input(&self, mut trial: Trial<'s>) -> Result<Trial<'s>> {
        let mut reasons = Vec::new();
        let found = self.with_each_trusted(&mut reasons, |setup| {
            self.console.progress(message!("Looking for the failing input", "틀린 입력을 찾는 중"));
            let smaller =
                self.search(setup, &mut trial)?.map(|it| it.of(&self.graded.submission.solution));
            Ok((smaller.is_some() || trial.expected.is_some()).then_some(smaller))
        })?;
        if let Some(smaller) = found {
            return Ok(smaller.unwrap_or(trial));
        }

        trial.remarks.extend(reasons);
        if trial.count.is_some() {
            trial.remarks.push(how_to_find_out(self.graded.task));
        }
        Ok(trial)
    }

    /// The first thing that `ask` learns from a trusted file. `reasons` gets why others were no help.
    fn with_each_trusted<Found>(
        &self,
        reasons: &mut Vec<Message>,
        mut ask: impl FnMut(&Setup) -> Result<Option<Found>>,
    ) -> Result<Option<Found>> {
        let Graded { compiler, task, submission, .. } = self.graded;
        let mut trusted = trust::files(None, &task.folder, &submission.problem, First::Fastest)?;
        trusted.retain(|name| *name != task.solution);

        for name in trusted {
            let setup = Setup::new(self.console, compiler, &task.folder, submission, &[name]);
            match setup.and_then(|setup| ask(&setup)) {
                Ok(None) => {}
                Err(error) if error.kind != Kind::Interrupted => reasons.push(message!(
                    "A trusted file could not help: {error}",
                    "기준 풀이를 쓸 수 없었습니다: {error}",
                    error
                )),
                ended => return ended,
            }
        }
        Ok(None)
    }

    fn search<'t>(&self, setup: &'t Setup, trial: &mut Trial) -> Result<Option<Trial<'t>>> {
        let input = &self.graded.case.input;
        let Some((seeded, many)) = input.seeded().zip(input.many()) else { return Ok(None) };
        let (plans, made) = generator::many(setup.generator, seeded.seed, many, setup.cancelled)?;
        let inputs = setup.generator.inputs(made)?;
        // A brute force may not manage them all. It is then trusted on those that it does.
        self.proven_answers(setup, &inputs, series::BUDGET)?;

        let sample = |(plan, input)| Sample { plan, tape: Tape::default(), input };
        let mut samples = plans.into_iter().zip(inputs).map(sample);
        let mut coverage = Coverage::new(seeded.seed);
        let search = Search::new(setup, &mut coverage);
        if trial.count.is_some() {
            return search.among(samples.collect(), Instant::now() + TIME_BUDGET);
        }

        // A crash or a time-out has its input already. If that cannot be shrunk, it stays.
        let Some(sample) = samples.find(|it| it.input == trial.input()) else { return Ok(None) };
        let Some(reference) = setup.reference() else { return Ok(None) };
        let expected = setup.ask(reference, &sample.input)?;
        trial.expected = expected.clone().answer();
        search.smaller_than(&Suspect { sample, expected, verdict: trial.verdict() })
    }

    /// The reference's answers, if it gives them all in time. Fails unless they match the hash.
    fn proven_answers(
        &self,
        setup: &Setup,
        inputs: &[Vec<u8>],
        budget: Duration,
    ) -> Result<Option<Vec<Vec<u8>>>> {
        let Graded { submission, case, .. } = self.graded;
        let Some(reference) = setup.reference().filter(|_| case.input.result_hash().is_some())
        else {
            return Ok(None);
        };
        let are_right = |all: &[Outcome]| submission.difference_of_many(case, all).is_none();
        let limits = Limits { time: REFERENCE_CALL, ..Limits::HELPER };
        let solution = &reference.solution;
        let outcomes =
            series::outcomes(solution, inputs, limits, budget, setup.cancelled, are_right)?;

        if outcomes.len() < inputs.len() || outcomes.iter().any(|it| it.answer.is_err()) {
            return Ok(None);
        }
        if are_right(&outcomes) {
            return Ok(Some(outcomes.into_iter().flat_map(|it| it.answer).collect()));
        }
        let cause = message!(
            "its own answers do not match the case's `result_hash`",
            "이 파일의 답도 케이스의 `result_hash`와 다릅니다"
        );
        let fix = message!("mend it, or restore it", "이 파일을 고치거나 원래대로 되돌리세요");
        Err(Error::new(cause, fix).at(&solution.source.label))
    }
}

fn how_to_find_out(task: &Task) -> Message {
    message!(
        "To find out, save a solution that the site accepted as {file} (or .js, .java, .cpp), or write a brute.rs. Then grade again, or run `judge stress {problem}`.",
        "어느 입력인지 알려면 사이트에서 통과한 풀이를 {file} 파일로 저장하거나(.js, .java, .cpp도 됩니다) brute.rs를 작성하세요. 그런 다음 다시 채점하거나 `judge stress {problem}` 명령을 실행하세요.",
        file = task.folder.label("reference.py"),
        problem = task.folder.argument()
    )
}
