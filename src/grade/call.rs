//! One call, followed through the frames that its process sends.

use std::time::{Duration, Instant};

use super::outcome::{Failure, Outcome};
use super::verdict::Verdict;
use super::waits::Waits;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::compile::program::Program;
use crate::driver::wire::ANSWER_LIMIT;
use crate::driver::{frame, system};
use crate::problem::Limits;

/// A call is stopped this long after its limit. Its verdict rests on its own clock, not on ours.
pub const TIME_SLACK: Duration = Duration::from_millis(50);
/// Likewise for memory, so that a full 256 MB stack under a 256 MB limit is a stack overflow.
const MEMORY_SLACK: u64 = 16 << 20;
/// For starting, decoding and encoding, which do not count toward the limit.
const TRANSFER_TIME: Duration = Duration::from_secs(30);

pub type Ending = std::result::Result<Vec<u8>, Failure>;

pub struct Call<'a> {
    program: &'a Program,
    limits: Limits,
    process: u32,
    waits: Waits,
    deadline: Instant,
    pub has_started: bool,
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

impl<'a> Call<'a> {
    pub fn new(program: &'a Program, limits: Limits, process: u32) -> Self {
        let (waits, deadline) = (Waits::default(), Instant::now() + TRANSFER_TIME);
        let (has_started, time, memory_bytes) = (false, None, None);
        Self { program, limits, process, waits, deadline, has_started, time, memory_bytes }
    }

    /// Takes in one frame, which may be the call's last.
    pub fn hear(&mut self, tag: u8, payload: Vec<u8>) -> Result<Option<Ending>> {
        match (tag, payload.as_chunks().0) {
            (frame::STARTED, _) => {
                self.has_started = true;
                self.deadline = Instant::now() + self.limits.time + TIME_SLACK;
                Ok(None)
            }
            (frame::STOPPED, &[time, peak, ref own_wait @ ..]) => {
                if self.waits.has_looked() {
                    self.waits.look(self.process);
                }
                let duration = |bytes: &[u8; 8]| Duration::from_nanos(u64::from_le_bytes(*bytes));
                let seen = self.waits.excused_within(duration(&time));
                let wait = own_wait.iter().map(duration).fold(seen, Duration::max);
                self.time = Some(duration(&time).saturating_sub(wait));
                self.memory_bytes = Some(u64::from_le_bytes(peak)).filter(|&peak| peak > 0);
                self.deadline = Instant::now() + TRANSFER_TIME;
                Ok(None)
            }
            (frame::ANSWER, _) if payload.len() > ANSWER_LIMIT => {
                Ok(Some(Err(Failure::AnswerTooLarge)))
            }
            (frame::ANSWER, _) => Ok(Some(Ok(payload))),
            (frame::OUT_OF_MEMORY, _) => Ok(Some(Err(Failure::MemoryRefused))),
            (frame::NO_SOLUTION | frame::UNFIT_ARGUMENT, _) => {
                Err(self.program.refusal(tag, &payload))
            }
            _ => Ok(Some(Err(Failure::Panic(self.program.words(&payload))))),
        }
    }

    /// The limit that it is so far past that it should be stopped.
    pub fn overrun(&mut self) -> Option<Failure> {
        if self.has_started && self.time.is_none() {
            self.memory_bytes = system::peak_memory(self.process).or(self.memory_bytes);
            self.waits.look(self.process);
        }
        if self.memory_bytes > Some(self.limits.memory_bytes + MEMORY_SLACK) {
            return Some(Failure::OverMemory(self.limits.memory_bytes));
        }
        let is_late = Instant::now() > self.deadline + self.waits.excused;
        is_late.then_some(Failure::OverTime(self.limits.time))
    }

    /// The call's own figures have the last word on its limits.
    pub fn outcome(self, mut ending: Ending) -> Outcome {
        let has_crashed = ending.as_ref().is_err_and(|it| it.verdict() == Verdict::RuntimeError);
        let is_over_memory = self.memory_bytes > Some(self.limits.memory_bytes);
        if is_over_memory && !has_crashed {
            ending = Err(Failure::OverMemory(self.limits.memory_bytes));
        } else if self.time > Some(self.limits.time) {
            ending = Err(Failure::OverTime(self.limits.time));
        }

        // A peak that was only polled, or is only a starter's, may be far below the true one.
        let is_measured = self.time.is_some() && !self.program.is_whole();
        let answer = ending.and_then(|bytes| self.program.answer(bytes).map_err(Failure::Unfit));
        Outcome {
            is_rounded: answer.as_ref().is_ok_and(|answer| answer.is_rounded),
            answer: answer.map(|answer| answer.bytes),
            time: self.time,
            memory_bytes: self.memory_bytes.filter(|_| is_measured || is_over_memory),
            output: Message::NONE,
        }
    }
}
