//! Runs a program that the judge relies on, such as the compiler, so that it cannot outlive us.

use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::base::parallel::Cancelled;
use crate::driver::system::Group;

pub const TICK: Duration = Duration::from_millis(10);
pub const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Fails as `TimedOut` after the time limit, and as `Interrupted` when cancelled.
pub fn run(command: &mut Command, cancelled: Cancelled) -> io::Result<Output> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (child, group) = Group::of_tool(command)?;
    let (sender, ended) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(child.wait_with_output()))?;

    let started = Instant::now();
    loop {
        match ended.recv_timeout(TICK) {
            Ok(output) => {
                group.release();
                return output;
            }
            Err(RecvTimeoutError::Timeout) if cancelled() => {
                return Err(io::ErrorKind::Interrupted.into());
            }
            Err(RecvTimeoutError::Timeout) if started.elapsed() < TIME_LIMIT => {}
            Err(_) => return Err(io::ErrorKind::TimedOut.into()),
        }
    }
}
