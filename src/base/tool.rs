//! Runs a program that the judge relies on, such as the compiler, so that it cannot outlive us.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::error::Error;
use super::message::{Message, message};
use super::parallel::Cancelled;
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

pub fn cannot_start(executable: &Path, why: Message) -> Error {
    let cause = message!(
        "cannot start the compiled program: {why}",
        "컴파일한 프로그램을 실행할 수 없습니다: {why}",
        why
    );
    let fix = message!(
        "check that programs may run from this folder, and that the machine has free memory",
        "이 폴더에서 프로그램을 실행할 수 있는지, 메모리에 여유가 있는지 확인하세요"
    );
    Error::new(cause, fix).at(executable.display())
}
