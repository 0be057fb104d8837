//! Calls a problem's generator.

use super::outcome::Outcome;
use super::process;
use super::worker::Worker;
use crate::base::error::Result;
use crate::base::message::ToMessage;
use crate::base::parallel::Cancelled;
use crate::compile::generator::Generator;
use crate::driver::random::{Plan, Tape};
use crate::driver::wire::{self, Decode};
use crate::problem::Limits;
use crate::problem::many::{Many, SMALL_GROWTH};

/// Sizes stop growing once an input is this long. Stored hashes depend on it.
const LONG_INPUT_BYTES: usize = 8 << 10;
const MOST_BYTES_IN_ALL: usize = 512 << 20;

/// The arguments, in the generator's own types.
pub fn make(generator: &Generator, plan: &Plan, cancelled: Cancelled) -> Result<Vec<u8>> {
    let outcome =
        process::run(&generator.program, &wire::bytes_of(plan), Limits::default(), cancelled)?;
    Ok(read(generator, outcome)?.1)
}

/// The plans of a case of many inputs, and the arguments that each one made.
pub fn many(
    generator: &Generator,
    seed: u64,
    many: Many,
    cancelled: Cancelled,
) -> Result<(Vec<Plan>, Vec<Vec<u8>>)> {
    let mut plans = many.plans(seed);
    let mut worker = Worker::new(&generator.program, cancelled);
    let mut all: Vec<Vec<u8>> = Vec::new();
    let (mut ceiling, mut bytes) = (u64::MAX, 0);

    for together in plans.chunk_by_mut(|a, b| a.growth == b.growth && b.growth <= SMALL_GROWTH) {
        together.iter_mut().for_each(|plan| plan.growth = plan.growth.min(ceiling));
        let requests: Vec<Vec<u8>> = together.iter().map(wire::bytes_of).collect();
        for some in requests.chunks(100) {
            for outcome in worker.call_all(some, Limits::HELPER, None)? {
                let (_, arguments) = read(generator, outcome)?;
                if arguments.len() > LONG_INPUT_BYTES {
                    ceiling = together[0].growth;
                }
                bytes += arguments.len();
                all.push(arguments);
            }
            if bytes > MOST_BYTES_IN_ALL {
                return Err(generator.makes_too_much());
            }
        }
    }
    Ok((plans, all))
}

/// Splits its answer into the tape and the arguments.
pub fn read(generator: &Generator, outcome: Outcome) -> Result<(Tape, Vec<u8>)> {
    let answer = outcome.answer.map_err(|failure| generator.fault(failure.to_message()))?;
    let mut arguments = answer.as_slice();
    Ok((Tape::decode(&mut arguments), arguments.into()))
}
