//! The answers that `cases.toml` holds already. A file is trusted only once it has given them too.

use std::fs;
use std::time::Duration;

use super::reference::{Reference, as_fault, was_outgrown};
use super::setup::Setup;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::{files, parallel};
use crate::compile::cache::digest;
use crate::grade::outcome::Outcome;
use crate::grade::series;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::problem::case::Case;
use crate::problem::folder::{CASES, CHECKER, GENERATOR};
use crate::problem::workspace::Workspace;
use crate::problem::{Limits, Problem, bind};
use crate::report::detail;

/// A brute force is not expected to manage a large input, so it is not waited for.
const BRUTE_CALL: Duration = Duration::from_secs(1);

pub struct Stored {
    /// Each with its inputs. Those whose inputs the generator no longer makes are left out.
    pub cases: Vec<(Case, Vec<Vec<u8>>)>,
    pub has_stale_cases: bool,
}

impl Stored {
    pub fn read(setup: &Setup) -> Result<Self> {
        let problem = Problem::parse(setup.folder.read(CASES)?)?;
        let cases = bind::leniently(problem, &setup.solution.signature);
        let make = |case| setup.submission.inputs(case, setup.cancelled).ok();
        let inputs = parallel::map(&cases, parallel::cores(), make);

        let has_stale_cases = inputs.contains(&None);
        let cases = cases.into_iter().zip(inputs).filter_map(|(case, made)| Some((case, made?)));
        Ok(Self { cases: cases.collect(), has_stale_cases })
    }

    /// Fails if a trusted file fails a case. One that is only too slow there has no opinion.
    pub fn prove(&self, setup: &Setup) -> Result<()> {
        let has_answer =
            |case: &Case| case.expected.is_some() || case.input.result_hash().is_some();
        let answered = self.cases.iter().filter(|(case, _)| has_answer(case));
        let (many, single): (Vec<_>, Vec<_>) = answered.partition(|it| it.0.input.many().is_some());

        for reference in &setup.references {
            // Later inputs are larger, so the first that is too much for it ends the round.
            for some in single.chunks(parallel::cores()) {
                let tried = parallel::map(some, some.len(), |(case, inputs)| {
                    try_one(setup, reference, case, &inputs[0])
                });
                if tried.into_iter().collect::<Result<Vec<bool>>>()?.contains(&false) {
                    break;
                }
            }
            many.iter().try_for_each(|(case, inputs)| try_many(setup, reference, case, inputs))?;
        }
        Ok(())
    }
}

/// The proof takes seconds and seldom changes, so it is not repeated on the same files.
pub fn prove_once(setup: &Setup, workspace: &Workspace) -> Result<()> {
    let folder = setup.folder;
    let sources = [folder.read(CASES), folder.code(GENERATOR), folder.code(CHECKER)];
    let references = setup.references.iter().map(|it| &it.solution.source);
    let proven =
        digest(Vec::from_iter(sources.iter().flatten().chain(references).map(|it| &it.text)));

    let record = workspace.cache().join("proven").join(digest(&folder.path));
    if !setup.references.is_empty() && !fs::read_to_string(&record).is_ok_and(|it| it == proven) {
        Stored::read(setup)?.prove(setup)?;
        // Without the record, it is only proven again.
        let _ = files::write(&record, proven);
    }
    Ok(())
}

fn limits(reference: &Reference) -> Limits {
    if reference.is_pasted { Limits::HELPER } else { Limits { time: BRUTE_CALL, ..Limits::HELPER } }
}

/// A brute force that was written for small inputs may also overflow on generated ones.
fn is_beyond(reference: &Reference, case: &Case, outcome: &Outcome) -> bool {
    let may_crash = !reference.is_pasted && case.input.seeded().is_some();
    was_outgrown(outcome) || may_crash && outcome.answer.is_err()
}

/// Returns whether the input was within its reach. For a pasted file, the first case has to be.
fn try_one(setup: &Setup, reference: &Reference, case: &Case, input: &[u8]) -> Result<bool> {
    let is_required = reference.is_pasted && case.number == 1 && case.input.written().is_some();
    let limits = if is_required { Limits::default() } else { limits(reference) };
    let outcome = setup.run(reference, input, limits)?;
    if !is_required && is_beyond(reference, case, &outcome) {
        return Ok(false);
    }
    if outcome.is_rounded {
        return Ok(true);
    }

    let trial = setup.submission.examine(case, input.into(), outcome)?;
    if trial.verdict() != Verdict::Accepted {
        return Err(distrust(setup, reference, case, &trial));
    }
    Ok(true)
}

fn try_many(setup: &Setup, reference: &Reference, case: &Case, inputs: &[Vec<u8>]) -> Result<()> {
    let (solution, limits) = (&reference.solution, limits(reference));
    let difference = |all: &[Outcome]| setup.submission.difference_of_many(case, all);
    let are_right = |all: &[Outcome]| difference(all).is_none();
    let outcomes =
        series::outcomes(solution, inputs, limits, 2 * limits.time, setup.cancelled, are_right);
    let mut outcomes = outcomes.map_err(as_fault)?;

    let is_inexact = outcomes.len() < inputs.len() || outcomes.iter().any(|it| it.is_rounded);
    let trial = match outcomes.pop_if(|last| last.answer.is_err()) {
        Some(failed) if is_beyond(reference, case, &failed) => return Ok(()),
        Some(failed) => setup.submission.examine(case, inputs[outcomes.len()].clone(), failed)?,
        None if is_inexact || are_right(&outcomes) => return Ok(()),
        None => {
            let mut trial = Trial::of_many(solution, &outcomes);
            trial.difference = difference(&outcomes);
            trial
        }
    };
    Err(distrust(setup, reference, case, &trial))
}

fn distrust(setup: &Setup, reference: &Reference, case: &Case, trial: &Trial) -> Error {
    let cause = message!(
        "the reference is not trusted, because it fails the case at {place}",
        "기준 풀이가 {place}의 케이스를 통과하지 못해 믿을 수 없습니다",
        place = case.place
    );
    let mend = match setup.problem.catalogue.is_course && reference.file == "solution.rs" {
        true => message!(
            "restore this file, which is the answer key, and keep your own solution in mine.rs",
            "모범 답안인 이 파일을 되돌리고, 내 풀이는 mine.rs에 두세요"
        ),
        false => message!("mend this file", "이 파일을 고치세요"),
    };
    let fix = message!(
        "{mend}. If the stored answer is the wrong one, correct it; if `--fill` wrote it, delete the filled blocks from `# >>>` to `# <<<`, and fill again",
        "{mend}. 저장된 답이 틀린 것이라면 그 답을 고치고, `--fill`이 쓴 답이라면 `# >>>`부터 `# <<<`까지의 블록을 지운 뒤 다시 채우세요",
        mend
    );
    let cause = cause.above(detail::failure(setup.console, trial).trim_end());
    Error::new(cause, fix).at(&reference.solution.source.label)
}
