//! One process of a compiled program, held to its limits.
//!
//! Replies and prints have a pipe each, and each pipe a thread, so the judge blocks on one channel
//! and wakes the moment that something happens. Threads, unlike `poll`, are the same everywhere.

use std::io::{self, BufReader, BufWriter, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::call::{Call, TIME_SLACK};
use super::outcome::{Failure, Outcome};
use super::prints::{PRINT_LIMIT, Prints};
use crate::base::error::{Error, Result, why};
use crate::base::message::ToMessage;
use crate::base::parallel::Cancelled;
use crate::base::tool::TICK;
use crate::compile::program::Program;
use crate::driver::frame;
use crate::driver::system::{self, Group};
use crate::problem::Limits;

/// A process that left its group may hold the pipes open for ever.
const DRAIN_TIME: Duration = Duration::from_millis(500);

/// One call, in a process of its own.
pub fn run(
    program: &Program,
    input: &[u8],
    limits: Limits,
    cancelled: Cancelled,
) -> Result<Outcome> {
    let mut process = Process::start(program)?;
    process.send(&[input])?;
    process.finish(limits, cancelled)
}

pub struct Process<'a> {
    program: &'a Program,
    child: Child,
    /// Taken when the process is ended.
    group: Option<Group>,
    /// Frames, then `None`. It disconnects when both pipes have closed.
    replies: Receiver<Option<(u8, Vec<u8>)>>,
    prints: Arc<Mutex<Prints>>,
    /// How many calls the process was ever given, and how many of them have ended.
    calls: usize,
    ended: usize,
}

impl<'a> Process<'a> {
    pub fn start(program: &'a Program) -> Result<Self> {
        let (child, group) = program.start()?;
        let (sender, replies) = mpsc::channel();
        let prints = Arc::default();

        let mut process =
            Self { program, child, group: Some(group), replies, prints, calls: 0, ended: 0 };
        process.listen(sender).map_err(|error| program.cannot_start(why(&error)))?;
        Ok(process)
    }

    fn listen(&mut self, sender: mpsc::Sender<Option<(u8, Vec<u8>)>>) -> io::Result<()> {
        let mut printed = self.child.stderr.take().expect("stderr is piped");
        let prints = Arc::clone(&self.prints);
        let connected = sender.clone();
        thread::Builder::new().spawn(move || {
            Prints::collect(&mut printed, &prints);
            drop(connected);
        })?;

        let mut frames = BufReader::new(self.child.stdout.take().expect("stdout is piped"));
        thread::Builder::new().spawn(move || {
            while let Some(frame) = frame::read(&mut frames) {
                sender.send(Some(frame))?;
            }
            sender.send(None)
        })?;
        Ok(())
    }

    /// The driver reads a whole batch before it makes a call, so no solution can block this.
    pub fn send(&mut self, inputs: &[impl AsRef<[u8]>]) -> Result<()> {
        self.calls += inputs.len();
        let Some(stdin) = &mut self.child.stdin else { return Ok(()) };
        let mut channel = BufWriter::new(stdin);

        // Writing fails only if the process has died, and `next` says how.
        for (index, input) in inputs.iter().enumerate() {
            let tag = if index + 1 == inputs.len() { frame::LAST_INPUT } else { frame::INPUT };
            let _ = frame::write(&mut channel, tag, &self.program.input(input.as_ref())?);
        }
        let _ = channel.flush();
        Ok(())
    }

    /// Waits for the only call, ends the process, and adds what it printed.
    pub fn finish(mut self, limits: Limits, cancelled: Cancelled) -> Result<Outcome> {
        let mut outcome = self.next(limits, cancelled)?;
        self.end();

        let prints = self.prints();
        if prints.total() > PRINT_LIMIT {
            outcome.answer = Err(Failure::TooManyPrints);
        }
        Ok(Outcome { output: prints.text(), ..outcome })
    }

    /// Waits for the next call to end. After a failure, the process may have been ended.
    pub fn next(&mut self, limits: Limits, cancelled: Cancelled) -> Result<Outcome> {
        let mut call = Call::new(self.program, limits, self.child.id());
        let ending = loop {
            let ending = match self.replies.recv_timeout(TICK) {
                Ok(Some((tag, payload))) => call.hear(tag, payload)?,
                Ok(None) | Err(RecvTimeoutError::Disconnected) => {
                    Some(Err(self.cause_of_death(&call)?))
                }
                Err(RecvTimeoutError::Timeout) if cancelled() => return Err(Error::interrupted()),
                Err(RecvTimeoutError::Timeout) => self.enforce_limits(&mut call).map(Err),
            };
            if let Some(ending) = ending {
                break ending;
            }
        };

        // Only the Rust driver measures its own memory.
        self.ended += 1;
        if self.ended == self.calls && self.group.is_some() && call.memory_bytes.is_none() {
            call.memory_bytes = system::peak_memory(self.child.id());
        }
        Ok(call.outcome(ending))
    }

    /// All that it has used so far, its own start included.
    pub fn processor_time(&self) -> Duration {
        system::thread_times(self.child.id()).iter().map(|(_, times)| times.running).sum()
    }

    /// Ends the process if the call has passed a limit, and says which.
    fn enforce_limits(&mut self, call: &mut Call) -> Option<Failure> {
        let has_flooded = self.prints().total() > PRINT_LIMIT * self.calls;
        let failure = if has_flooded { Failure::TooManyPrints } else { call.overrun()? };

        // Closing its input first lets the driver pass on a line that was printed only in part.
        self.child.stdin = None;
        self.drain(TIME_SLACK);
        self.end();
        Some(failure)
    }

    fn end(&mut self) {
        if self.group.take().is_some() {
            let _ = self.child.kill();
            let _ = self.child.wait();
            self.drain(DRAIN_TIME);
        }
    }

    fn drain(&self, patience: Duration) {
        let started = Instant::now();
        while self.replies.recv_timeout(patience.saturating_sub(started.elapsed())).is_ok() {}
    }

    fn prints(&self) -> MutexGuard<'_, Prints> {
        self.prints.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn cause_of_death(&mut self, call: &Call) -> Result<Failure> {
        self.end();
        let status = self.child.wait().map_err(|error| self.program.cannot_start(why(&error)))?;
        let prints = self.prints();
        if !call.has_started {
            return Err(self.program.cannot_start(status.to_message().above(prints.text())));
        }

        // std names these two causes in its last words, which a normal exit cannot be taken for.
        let has_crashed = status.code().is_none_or(|code| code < 0);
        Ok(if has_crashed && prints.contains("has overflowed its stack") {
            Failure::StackOverflow
        } else if has_crashed && prints.contains("memory allocation of ") {
            Failure::MemoryRefused
        } else {
            Failure::Exit(status.to_string())
        })
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.end();
    }
}
