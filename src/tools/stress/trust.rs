//! Which files are trusted, and holding them to each other and to the checker. One trusted file is
//! an opinion; two that agree are evidence.

use std::time::{Duration, Instant};

use super::reference::{Expected, Reference, as_fault};
use super::setup::Setup;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::compile::approach::references;
use crate::grade::outcome::Outcome;
use crate::grade::process;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::worker::Worker;
use crate::problem::folder::{BRUTE, Folder, rust_name};
use crate::problem::{Limits, Problem};
use crate::report::detail;

/// A second opinion may be a brute force, so it gets only this long for all the inputs together.
const SECOND_OPINION_TIME: Duration = Duration::from_secs(2);
const SECOND_OPINION_CALL: Duration = Duration::from_millis(500);

/// An input, and the answer that a trusted file gave.
pub type Answered = (Vec<u8>, Vec<u8>);

/// Which kind of trusted file gives the answers. The others are second opinions.
#[derive(PartialEq)]
pub enum First {
    Simplest,
    Fastest,
}

/// `--against` alone, else `brute.rs`, the file that `reference` names, and each `reference.*`.
pub fn files(
    against: Option<&str>,
    folder: &Folder,
    problem: &Problem,
    first: First,
) -> Result<Vec<String>> {
    if let Some(name) = against {
        return Ok(vec![rust_name(name)]);
    }

    let mut names = Vec::from_iter(problem.named_reference(folder)?);
    for name in references(folder) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if folder.has_rust(BRUTE) && !names.iter().any(|name| name == BRUTE) {
        names.insert(if first == First::Simplest { 0 } else { names.len() }, BRUTE.into());
    }
    Ok(names)
}

/// The same for a search, in which the file that is tested is never one of them.
pub fn files_besides(
    tested: &str,
    against: Option<&str>,
    folder: &Folder,
    problem: &Problem,
) -> Result<Vec<String>> {
    let mut trusted = files(against, folder, problem, First::Simplest)?;
    let is_the_named_one = problem.named_reference(folder)?.as_deref() == Some(tested);
    if trusted == [tested] && (against.is_some() || !is_the_named_one) {
        return Err(against_itself(&folder.file_of(tested)));
    }
    trusted.retain(|name| name != tested);
    Ok(trusted)
}

fn against_itself(file: &str) -> Error {
    let cause = message!(
        "{file} would be compared with itself",
        "{file} 파일을 자기 자신과 비교하게 됩니다",
        file
    );
    let fix =
        message!("name another file with --against", "--against 옵션으로 다른 파일을 지정하세요");
    Error::new(cause, fix)
}

/// Fails if the checker rejects one of the answers that `giver` gave, or if another trusted file
/// gives a different one. The inputs should run from small to large.
pub fn cross_check(setup: &Setup, giver: &Reference, answered: &[Answered]) -> Result<()> {
    ask_the_checker(setup, giver, answered)?;
    for other in setup.references.iter().filter(|other| other.file != giver.file) {
        ask_another(setup, [giver, other], answered)?;
    }
    Ok(())
}

fn ask_the_checker(setup: &Setup, giver: &Reference, answered: &[Answered]) -> Result<()> {
    let Some(checker) = &setup.checker else { return Ok(()) };
    let mut worker = Worker::new(&checker.program, setup.cancelled);

    for (input, answer) in answered {
        let mut trial = trial_of(setup, giver, input, answer, Outcome::of(answer.clone()));
        trial.check(checker, false, |request| worker.call(request))?;
        // A checker with global state may be right in a process of its own.
        if trial.difference.is_some() {
            trial = setup.checked(trial)?;
        }
        if trial.difference.is_some() {
            let source = message!(
                "The answer is from {file}.",
                "{file} 파일이 낸 답입니다.",
                file = giver.file
            );
            let detail = detail::failure(setup.console, &trial);
            return Err(checker.rejects_a_trusted_answer(source.above(detail.trim_end())));
        }
    }
    Ok(())
}

/// Where `other` crashes or is too slow, it has no opinion: it may be meant for small inputs only.
fn ask_another(
    setup: &Setup,
    [giver, other]: [&Reference; 2],
    answered: &[Answered],
) -> Result<()> {
    let mut worker = Worker::new(&other.solution.program, setup.cancelled);
    worker.outlives_panics = true;
    let inputs: Vec<&[u8]> = answered.iter().map(|(input, _)| &input[..]).collect();
    let limits = other.solution.allowed(Limits { time: SECOND_OPINION_CALL, ..Limits::HELPER });
    let outcomes = worker.call_all(&inputs, limits, Some(Instant::now() + SECOND_OPINION_TIME));

    for ((input, answer), outcome) in answered.iter().zip(outcomes.map_err(as_fault)?) {
        if disagreement(setup, other, input, answer, outcome)?.is_none() {
            continue;
        }
        // Global state in a reused process may be to blame, on either side.
        let Expected::Answer(answer) = setup.ask(giver, input)? else { continue };
        let afresh = setup.run(other, input, limits)?;
        if let Some(trial) = disagreement(setup, other, input, &answer, afresh)? {
            return Err(disagree(setup, [giver, other], &trial));
        }
    }
    Ok(())
}

fn disagreement<'a>(
    setup: &Setup,
    other: &'a Reference,
    input: &[u8],
    answer: &[u8],
    outcome: Outcome,
) -> Result<Option<Trial<'a>>> {
    if outcome.is_rounded {
        return Ok(None);
    }
    let trial = trial_of(setup, other, input, answer, outcome);
    if trial.difference.is_none() {
        return Ok(None);
    }
    Ok(Some(setup.checked(trial)?).filter(|trial| trial.difference.is_some()))
}

fn trial_of<'a>(
    setup: &Setup,
    file: &'a Reference,
    input: &[u8],
    expected: &[u8],
    outcome: Outcome,
) -> Trial<'a> {
    Trial::new(
        &file.solution,
        setup.problem.comparison,
        input.into(),
        Some(expected.into()),
        outcome,
    )
}

fn disagree(setup: &Setup, [giver, other]: [&Reference; 2], trial: &Trial) -> Error {
    let cause = message!(
        "two trusted files disagree: {giver} gave the expected value, and {other} the returned one",
        "기준 풀이끼리 답이 다릅니다. 기댓값은 {giver}, 결괏값은 {other} 파일의 답입니다",
        giver = giver.file,
        other = other.file
    );
    let cause = cause.above(detail::failure(setup.console, trial).trim_end());
    let fix = message!(
        "mend or remove the one that is wrong; if the input breaks the limits, mend generate.rs",
        "틀린 쪽을 고치거나 지우세요. 제한사항에 맞지 않는 입력이라면 generate.rs를 고치세요"
    );
    Error::new(cause, fix).at(setup.folder.label(""))
}

/// One input in a process of its own, under the problem's limits. Before the solution is blamed
/// for a failure, the expected answer has to stand up to the other trusted files.
pub fn try_afresh<'a>(
    setup: &Setup<'a>,
    input: Vec<u8>,
    expected: Option<(&Reference, Vec<u8>)>,
) -> Result<Trial<'a>> {
    let Setup { solution, problem, limits, cancelled, .. } = setup;
    let outcome = process::run(&solution.program, &input, *limits, *cancelled)?;
    let answer = expected.as_ref().map(|(_, answer)| answer.clone());
    let trial = setup.checked(Trial::new(solution, problem.comparison, input, answer, outcome))?;

    if let Some((giver, answer)) = expected.filter(|_| trial.verdict() != Verdict::Accepted) {
        cross_check(setup, giver, &[(trial.input().into(), answer)])?;
    }
    Ok(trial)
}
