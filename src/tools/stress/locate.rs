//! For grading: finds the input behind a failed case of many inputs, and makes it small.

use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::rig::{Sample, Suspect};
use super::search::Search;
use super::setup::Setup;
use super::trust::{self, First};
use crate::base::error::{Error, Kind, Result};
use crate::base::message::{Message, message};
use crate::compile::Compiler;
use crate::driver::random::Tape;
use crate::grade::outcome::Outcome;
use crate::grade::submission::Submission;
use crate::grade::trial::Trial;
use crate::grade::{Task, generator, many};
use crate::problem::case::Case;
use crate::problem::workspace::CASES;
use crate::problem::{Limits, Problem};
use crate::request::context::Context;

const TIME_BUDGET: Duration = Duration::from_secs(20);
const REFERENCE_CALL: Duration = Duration::from_secs(1);

/// The trial of one small failing input, with its expected value. Where the folder has nothing that
/// can be trusted, it is the same `trial` again, with the reason.
pub fn failing_input<'s>(
    context: &Context,
    compiler: &Compiler,
    task: &Task,
    submission: &'s Submission,
    case: &Case,
    mut trial: Trial<'s>,
) -> Result<Trial<'s>> {
    let mut trusted = trust::files(None, &task.folder, &submission.problem, First::Fastest)?;
    trusted.retain(|name| *name != task.solution);

    let mut reasons = Vec::new();
    for name in trusted {
        context.console.progress(message!("Looking for the failing input", "틀린 입력을 찾는 중"));
        let problem = Problem::parse(task.folder.read(CASES)?)?;
        let setup =
            Setup::new(context.console, compiler, &task.folder, problem, &task.solution, &[name]);

        match setup.and_then(|setup| search(&setup, submission, case, &mut trial)) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) if trial.expected.is_some() => return Ok(trial),
            Ok(None) => {}
            Err(error) if error.kind == Kind::Interrupted => return Err(error),
            Err(error) => reasons.push(message!(
                "A trusted file could not help: {error}",
                "기준 풀이를 쓸 수 없었습니다: {error}",
                error
            )),
        }
    }

    trial.remarks.extend(reasons);
    if trial.count.is_some() {
        trial.remarks.push(how_to_find_out(task));
    }
    Ok(trial)
}

fn search<'s>(
    setup: &Setup,
    submission: &'s Submission,
    case: &Case,
    trial: &mut Trial,
) -> Result<Option<Trial<'s>>> {
    let Some((seeded, many)) = case.input.seeded().zip(case.input.many()) else { return Ok(None) };
    let (plans, made) = generator::many(&setup.generator, seeded.seed, many, setup.cancelled)?;
    let inputs = setup.generator.inputs(made)?;
    hold_to_the_hash(setup, submission, case, &inputs)?;

    let sample = |(plan, input)| Sample { plan, tape: Tape::default(), input };
    let mut samples = plans.into_iter().zip(inputs).map(sample);
    let mut coverage = Coverage::new(seeded.seed);
    let search = Search::new(setup, &mut coverage);

    let found = if trial.count.is_some() {
        search.among(samples.collect(), Instant::now() + TIME_BUDGET)?
    } else {
        // A crash or a time-out has its input already. If that cannot be shrunk, it stays.
        let Some(sample) = samples.find(|it| it.input == trial.input()) else { return Ok(None) };
        let Some(reference) = setup.reference() else { return Ok(None) };
        let expected = reference.ask(setup, &sample.input)?;
        trial.expected = expected.clone().answer();
        search.smaller_than(&Suspect { sample, expected, verdict: trial.verdict() })?
    };
    Ok(found.map(|found| found.of(&submission.solution)))
}

/// The hash tells whether this file is the one that gave the case's answers, or agrees with it.
fn hold_to_the_hash(
    setup: &Setup,
    submission: &Submission,
    case: &Case,
    inputs: &[Vec<u8>],
) -> Result<()> {
    let Some(reference) = setup.reference().filter(|_| case.input.result_hash().is_some()) else {
        return Ok(());
    };
    let are_right = |outcomes: &[Outcome]| submission.difference_of_many(case, outcomes).is_none();

    // A brute force may not manage them all. It is then trusted as stress trusts it.
    let deadline = Instant::now() + TIME_BUDGET / 4;
    let gives_up = || (setup.cancelled)() || Instant::now() > deadline;
    let limits = Limits { time: REFERENCE_CALL, ..Limits::HELPER };
    let outcomes = match many::outcomes(&reference.solution, inputs, limits, &gives_up, are_right) {
        Err(error) if error.kind == Kind::Interrupted && !(setup.cancelled)() => return Ok(()),
        ended => ended?,
    };
    if outcomes.iter().any(|outcome| outcome.answer.is_err()) || are_right(&outcomes) {
        return Ok(());
    }

    let cause = message!(
        "its own answers do not match the case's `result_hash`",
        "이 파일의 답도 케이스의 `result_hash`와 다릅니다"
    );
    let fix = message!(
        "mend it or, if it is right, run `judge stress` with `--fill` again",
        "이 파일을 고치세요. 이 파일이 맞다면 `judge stress`에 `--fill` 옵션을 붙여 다시 실행하세요"
    );
    Err(Error::new(cause, fix).at(&reference.solution.source.label))
}

fn how_to_find_out(task: &Task) -> Message {
    message!(
        "To find out, save a solution that the site accepted as {file} (or .js, .java, .cpp), or write a brute.rs. Then grade again, or run `judge stress {problem}`.",
        "어느 입력인지 알려면 사이트에서 통과한 풀이를 {file} 파일로 저장하거나(.js, .java, .cpp도 됩니다) brute.rs를 작성하세요. 그런 다음 다시 채점하거나 `judge stress {problem}` 명령을 실행하세요.",
        file = task.folder.label("reference.py"),
        problem = task.folder.argument()
    )
}
