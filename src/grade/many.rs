//! Many inputs through one process, with the verdict that a fresh process for each would give.

use super::outcome::Outcome;
use super::process;
use super::worker::Worker;
use crate::base::error::Result;
use crate::base::parallel::Cancelled;
use crate::compile::Solution;
use crate::problem::Limits;

/// An outcome for each input, up to and including the first failure. Reusing a process is only a
/// shortcut: unless the answers are known to be right, global state is ruled out as their cause.
pub fn outcomes(
    solution: &Solution,
    inputs: &[Vec<u8>],
    limits: Limits,
    cancelled: Cancelled,
    are_right: impl Fn(&[Outcome]) -> bool,
) -> Result<Vec<Outcome>> {
    let call_all = |inputs: &[Vec<u8>], is_reused| {
        let mut worker = Worker::new(&solution.program, cancelled);
        worker.is_reused = is_reused;
        worker.call_all(inputs, limits, None)
    };

    let is_reused = !solution.has_changing_static();
    let mut outcomes = call_all(inputs, is_reused)?;
    let has_failed = |outcomes: &[Outcome]| outcomes.last().is_some_and(|it| it.answer.is_err());
    // A failure is run again alone, which also gives it its own prints.
    let confirm = |outcomes: &mut [Outcome]| -> Result<bool> {
        let last = outcomes.len() - 1;
        outcomes[last] = process::run(&solution.program, &inputs[last], limits, cancelled)?;
        Ok(has_failed(outcomes))
    };

    if has_failed(&outcomes) {
        if confirm(&mut outcomes)? {
            return Ok(outcomes);
        }
    } else if solution.is_rust() || are_right(&outcomes) {
        return Ok(outcomes);
    } else {
        // State would give other answers in another order.
        let backwards = call_all(&Vec::from_iter(inputs.iter().rev().cloned()), true)?;
        let answers = outcomes.iter().rev().map(|it| it.answer.as_ref().ok());
        if answers.eq(backwards.iter().map(|it| it.answer.as_ref().ok())) {
            return Ok(outcomes);
        }
    }
    call_all(inputs, false)
}
