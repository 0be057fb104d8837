//! One process of a compiled program, held to its limits.
//!
//! Replies and prints have a pipe each, and each pipe a thread, so the judge blocks on one channel
//! and wakes the moment that something happens. Threads, unlike `poll`, are the same everywhere.

use std::io::{
    BufReader, BufWriter, Write, {self},
};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{
    Receiver, RecvTimeoutError, {self},
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::error::{Error, Result};
use crate::compile::tool::TICK;
use crate::compile::{Flavor, Program, cannot_start};
use crate::driver::frame;
use crate::driver::system::{
    Group, {self},
};
use crate::driver::wire::{ANSWER_LIMIT, Decode};
use crate::grade::parallel::Cancelled;
use crate::grade::prints::{PRINT_LIMIT, Prints};
use crate::grade::verdict::Verdict;
use crate::problem::Limits;

/// A call is stopped this long after its limit. Its verdict rests on its own clock, not on ours.
const TIME_SLACK: Duration = Duration::from_millis(50);
/// Likewise for memory, so that a full 256 MB stack under a 256 MB limit is a stack overflow.
const MEMORY_SLACK: u64 = 16 << 20;
/// For decoding and encoding, which do not count toward the limit.
const TRANSFER_TIME: Duration = Duration::from_secs(30);
/// A process that left its group may hold the pipes open for ever.
const DRAIN_TIME: Duration = Duration::from_millis(500);

/// How one call ended.
pub struct Outcome {
    pub answer: std::result::Result<Vec<u8>, Failure>,
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
    pub output: String,
}

pub struct Failure {
    pub verdict: Verdict,
    pub message: String,
}

/// One call, in a process of its own.
pub fn run(
    program: &Program,
    input: &[u8],
    limits: Limits,
    cancelled: Cancelled,
) -> Result<Outcome> {
    let mut process = Process::start(program)?;
    process.send(&[input]);
    process.finish(limits, cancelled)
}

pub struct Process {
    path: PathBuf,
    child: Child,
    /// Taken when the process is ended.
    group: Option<Group>,
    /// Frames, then `None`. It disconnects when both pipes have closed.
    replies: Receiver<Option<(u8, Vec<u8>)>>,
    prints: Arc<Mutex<Prints>>,
    /// How many calls the process was ever given.
    calls: usize,
}

impl Process {
    pub fn start(program: &Program) -> Result<Self> {
        let failed = |error| cannot_start(&program.path, error);
        let mut command = Command::new(&program.path);
        command.args((program.flavor == Flavor::Traced).then_some("--trace"));
        // Printing a backtrace would cost the solution time and memory.
        command.env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, group) = Group::of_solution(&mut command).map_err(failed)?;
        let mut frames = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let mut printed = child.stderr.take().expect("stderr is piped");
        let ((sender, replies), prints) = (mpsc::channel(), Arc::new(Mutex::default()));
        let (connected, kept) = (sender.clone(), Arc::clone(&prints));
        let process = Self {
            path: program.path.clone(),
            child,
            group: Some(group),
            replies,
            prints,
            calls: 0,
        };

        let read_frames = move || {
            while let Some(frame) = frame::read(&mut frames) {
                sender.send(Some(frame))?;
            }
            sender.send(None)
        };
        let read_prints = move || {
            Prints::collect(&mut printed, &kept);
            drop(connected);
        };
        thread::Builder::new().spawn(read_frames).map_err(failed)?;
        thread::Builder::new().spawn(read_prints).map_err(failed)?;
        Ok(process)
    }

    /// The driver reads a whole batch before it makes a call, so no solution can block this.
    pub fn send(&mut self, inputs: &[impl AsRef<[u8]>]) {
        self.calls += inputs.len();
        let Some(stdin) = &mut self.child.stdin else { return };
        let mut channel = BufWriter::new(stdin);
        let mut write_all = || -> io::Result<()> {
            for (index, input) in inputs.iter().enumerate() {
                let tag = if index + 1 == inputs.len() { frame::LAST_INPUT } else { frame::INPUT };
                frame::write(&mut channel, tag, input.as_ref())?;
            }
            channel.flush()
        };
        // It fails only if the process has died, and `next` says how.
        let _ = write_all();
    }

    /// Waits for the only call, ends the process, and adds what it printed.
    pub fn finish(mut self, limits: Limits, cancelled: Cancelled) -> Result<Outcome> {
        let mut outcome = self.next(limits, cancelled)?;
        self.end();
        let prints = self.prints();
        if prints.total() > PRINT_LIMIT {
            outcome.answer = Err(printed_too_much());
        }
        Ok(Outcome { output: prints.text(), ..outcome })
    }

    /// Waits for the next call to end. After a failure, the process may have been ended.
    pub fn next(&mut self, limits: Limits, cancelled: Cancelled) -> Result<Outcome> {
        let (mut time, mut memory_bytes) = (None, None);
        let (mut has_started, mut deadline) = (false, Instant::now() + TRANSFER_TIME);
        let mut answer = loop {
            match self.replies.recv_timeout(TICK) {
                Ok(Some((frame::STARTED, _))) => {
                    (has_started, deadline) = (true, Instant::now() + limits.time + TIME_SLACK);
                }
                Ok(Some((frame::STOPPED, figures))) => {
                    let (nanoseconds, peak): (u64, u64) = Decode::decode(&mut &figures[..]);
                    time = Some(Duration::from_nanos(nanoseconds));
                    memory_bytes = (peak > 0).then_some(peak);
                    deadline = Instant::now() + TRANSFER_TIME;
                }
                Ok(Some((frame::ANSWER, bytes))) if bytes.len() > ANSWER_LIMIT => {
                    break Err(failure(
                        Verdict::OutputLimit,
                        "the answer is over the limit of 64 MB",
                    ));
                }
                Ok(Some((frame::ANSWER, bytes))) => break Ok(bytes),
                Ok(Some((_, panic))) => {
                    break Err(failure(
                        Verdict::RuntimeError,
                        String::from_utf8_lossy(&panic).trim_end(),
                    ));
                }
                Ok(None) | Err(RecvTimeoutError::Disconnected) => {
                    break Err(self.cause_of_death(has_started)?);
                }
                Err(RecvTimeoutError::Timeout) if cancelled() => return Err(Error::interrupted()),
                Err(RecvTimeoutError::Timeout) => {
                    if has_started && time.is_none() {
                        memory_bytes = system::peak_memory(self.child.id()).or(memory_bytes);
                    }
                    if self.prints().total() > PRINT_LIMIT * self.calls {
                        break self.stop(printed_too_much());
                    } else if memory_bytes > Some(limits.memory_bytes + MEMORY_SLACK) {
                        break self.stop(over_memory(limits));
                    } else if Instant::now() > deadline {
                        break self.stop(over_time(limits));
                    }
                }
            }
        };
        let crashed = answer.as_ref().is_err_and(|it| it.verdict == Verdict::RuntimeError);
        if memory_bytes > Some(limits.memory_bytes) && !crashed {
            answer = Err(over_memory(limits));
        } else if time > Some(limits.time) {
            answer = Err(over_time(limits));
        }
        // A peak that was only polled may be far below the true one.
        let is_known = time.is_some() || memory_bytes > Some(limits.memory_bytes);
        Ok(Outcome {
            answer,
            time,
            memory_bytes: memory_bytes.filter(|_| is_known),
            output: String::new(),
        })
    }

    /// Closing its input first lets the driver pass on a line that was printed only in part.
    fn stop(&mut self, failure: Failure) -> std::result::Result<Vec<u8>, Failure> {
        self.child.stdin = None;
        self.drain(TIME_SLACK);
        self.end();
        Err(failure)
    }

    fn end(&mut self) {
        if self.group.take().is_some() {
            let _ = self.child.kill();
            let _ = self.child.wait();
            self.drain(DRAIN_TIME);
        }
    }

    fn drain(&self, patience: Duration) {
        let deadline = Instant::now() + patience;
        while self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok()
        {
        }
    }

    fn prints(&self) -> MutexGuard<'_, Prints> {
        self.prints.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn cause_of_death(&mut self, has_started: bool) -> Result<Failure> {
        self.end();
        let status = self.child.wait().map_err(|error| cannot_start(&self.path, error))?;
        let printed = self.prints().text();
        // std names these two causes in its last words, which a normal exit cannot be taken for.
        let said = |words| status.code().is_none_or(|code| code < 0) && printed.contains(words);
        Ok(if !has_started {
            return Err(cannot_start(&self.path, format!("{status}\n{printed}")));
        } else if said("has overflowed its stack") {
            failure(
                Verdict::RuntimeError,
                "stack overflow: the recursion is endless, or too deep for its stack",
            )
        } else if said("memory allocation of ") {
            failure(Verdict::MemoryLimit, "it asked for more memory than the system can give")
        } else {
            failure(
                Verdict::RuntimeError,
                &format!("the process ended without an answer ({status})"),
            )
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn failure(verdict: Verdict, message: &str) -> Failure {
    Failure { verdict, message: message.into() }
}

fn printed_too_much() -> Failure {
    failure(Verdict::OutputLimit, "it printed more than the limit of 8 MB")
}

fn over_time(limits: Limits) -> Failure {
    let message = format!("it ran longer than the limit of {} ms", limits.time.as_millis());
    Failure { verdict: Verdict::TimeLimit, message }
}

fn over_memory(limits: Limits) -> Failure {
    let message = format!("it used more memory than the limit of {} MB", limits.memory_bytes >> 20);
    Failure { verdict: Verdict::MemoryLimit, message }
}
