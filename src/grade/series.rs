//! Many inputs through one process, with the verdict that a fresh process for each would give.

use std::time::Duration;

use super::outcome::{Failure, Outcome};
use super::process;
use super::worker::Worker;
use crate::base::error::Result;
use crate::base::parallel::Cancelled;
use crate::compile::Solution;
use crate::problem::Limits;

/// For all the calls of a graded case.
pub const BUDGET: Duration = Duration::from_secs(5);
const FRESH_SAMPLES: usize = 10;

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
    let call_all = |inputs: &[&Vec<u8>], is_reused, budget| {
        let mut worker = Worker::new(&solution.program, cancelled);
        (worker.is_reused, worker.budget) = (is_reused, budget);
        worker.call_all(inputs, limits, None)
    };
    let inputs = Vec::from_iter(inputs);
    let mut outcomes = call_all(&inputs, !solution.has_changing_static(), budget)?;
    let last = outcomes.len() - 1;

    // Whether the inputs at these positions get the same answers once more.
    let repeats = |positions: Vec<usize>, is_reused| -> Result<bool> {
        let again = call_all(
            &Vec::from_iter(positions.iter().map(|&at| inputs[at])),
            is_reused,
            2 * budget,
        )?;
        let before = positions.iter().map(|&at| outcomes[at].answer.as_ref().ok());
        Ok(before.zip(&again).all(|(before, again)| before == again.answer.as_ref().ok()))
    };
    let is_settled = match &outcomes[last].answer {
        Err(Failure::OverTime(_)) if solution.is_rust() => true,
        Err(_) => {
            // A failure is run again alone, which also gives it its own prints.
            outcomes[last] = process::run(&solution.program, inputs[last], limits, cancelled)?;
            outcomes[last].answer.is_err()
        }
        Ok(_) if solution.is_rust() || are_right(&outcomes) => true,
        // Only an adapter can load the file afresh for each call. What state it misses would give
        // other answers in another order, or in fresh processes.
        Ok(_) => {
            solution.has_a_runtime()
                && repeats((0..=last).rev().collect(), true)?
                && repeats((0..=last).step_by(last / FRESH_SAMPLES + 1).collect(), false)?
        }
    };
    if is_settled { Ok(outcomes) } else { call_all(&inputs, false, budget) }
}
