//! Calls a problem's generator.

use super::outcome::Outcome;
use super::process;
use crate::base::error::Result;
use crate::base::message::ToMessage;
use crate::base::parallel::Cancelled;
use crate::compile::generator::Generator;
use crate::driver::random::{Plan, Tape};
use crate::driver::wire::{self, Decode};
use crate::problem::Limits;

/// The arguments of an efficiency case, in the generator's own types.
pub fn largest(generator: &Generator, seed: u64, cancelled: Cancelled) -> Result<Vec<u8>> {
    make(generator, &Plan { seed, growth: u64::MAX, largest: true, ..Plan::default() }, cancelled)
}

pub fn make(generator: &Generator, plan: &Plan, cancelled: Cancelled) -> Result<Vec<u8>> {
    let outcome =
        process::run(&generator.program, &wire::bytes_of(plan), Limits::default(), cancelled)?;
    Ok(read(generator, outcome)?.1)
}

/// Splits its answer into the tape and the arguments.
pub fn read(generator: &Generator, outcome: Outcome) -> Result<(Tape, Vec<u8>)> {
    let answer = outcome.answer.map_err(|failure| generator.fault(failure.to_message()))?;
    let mut arguments = answer.as_slice();
    Ok((Tape::decode(&mut arguments), arguments.into()))
}
