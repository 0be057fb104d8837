//! Many inputs through one process, with the verdict that a fresh process for each would give.

use std::time::Duration;

use super::outcome::Outcome;
use super::process;
use super::verdict::Verdict;
use super::worker::Worker;
use crate::base::error::Result;
use crate::base::parallel::Cancelled;
use crate::compile::Solution;
use crate::problem::Limits;

/// For all the calls of a graded case.
pub const BUDGET: Duration = Duration::from_secs(5);

/// An outcome for each input, up to the first failure or the end of the budget. Reusing a process is
/// only a shortcut: unless the answers are known to be right, global state is ruled out as their cause.
pub fn outcomes(
    solution: &Solution,
    inputs: &[Vec<u8>],
    limits: Limits,
    budget: Duration,
    cancelled: Cancelled,
    are_right: impl Fn(&[Outcome]) -> bool,
) -> Result<Vec<Outcome>> {
    let call_all = |inputs: &[Vec<u8>], is_reused, budget| {
        let mut worker = Worker::new(&solution.program, cancelled);
        (worker.is_reused, worker.budget) = (is_reused, budget);
        worker.call_all(inputs, limits, None)
    };

    let is_reused = !solution.has_changing_static();
    let mut outcomes = call_all(inputs, is_reused, budget)?;
    let has_failed = |outcomes: &[Outcome]| outcomes.last().is_some_and(|it| it.answer.is_err());
    // A failure is run again alone, which also gives it its own prints.
    let confirm = |outcomes: &mut [Outcome]| -> Result<bool> {
        let last = outcomes.len() - 1;
        outcomes[last] = process::run(&solution.program, &inputs[last], limits, cancelled)?;
        Ok(has_failed(outcomes))
    };

    if has_failed(&outcomes) {
        let last = outcomes.last().and_then(|it| it.answer.as_ref().err());
        let is_slow = last.is_some_and(|it| it.verdict() == Verdict::TimeLimit);
        if is_slow && solution.is_rust() || confirm(&mut outcomes)? {
            return Ok(outcomes);
        }
    } else if solution.is_rust() || are_right(&outcomes) {
        return Ok(outcomes);
    } else {
        // State would give other answers in another order.
        let reached = Vec::from_iter(inputs[..outcomes.len()].iter().rev().cloned());
        let backwards = call_all(&reached, true, 2 * budget)?;
        let answers = outcomes.iter().rev().map(|it| it.answer.as_ref().ok());
        if answers.eq(backwards.iter().map(|it| it.answer.as_ref().ok())) {
            return Ok(outcomes);
        }
    }
    call_all(inputs, false, budget)
}
