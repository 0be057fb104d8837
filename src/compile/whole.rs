//! A whole program, which reads stdin and prints, in place of a function.

use std::fs::File;
use std::io::Seek;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

use crate::base::error::{Error, Result, why};
use crate::base::files;
use crate::base::parallel::Cancelled;
use crate::base::source::Source;
use crate::base::tool::{TICK, cannot_start};
use crate::driver::system::Group;
use crate::problem::Limits;

const STARTER: &str = "whole_program.rs";

/// The Rust solution that starts the program for each input.
pub fn starter() -> Source {
    Source::new(STARTER, include_str!("whole_program.txt").into())
}

/// The starter fails by a panic, whose place would mean nothing to the user.
pub fn without_starter(said: &str) -> &str {
    match said.split_once('\n') {
        Some((first, rest)) if first.contains(STARTER) => rest,
        _ => said,
    }
}

/// Runs the program on a file, until it ends or the position in that file moves.
pub fn reads_stdin(command: &mut Command, folder: &Path, cancelled: Cancelled) -> Result<bool> {
    let path = folder.join("stdin.txt");
    files::write(&path, "1\n")?;
    let failed = Error::writing(&path);
    let mut input = File::open(&path).map_err(&failed)?;

    command.stdin(input.try_clone().map_err(&failed)?).stdout(Stdio::null()).stderr(Stdio::null());
    let (mut child, group) = Group::of_tool(command)
        .map_err(|error| cannot_start(command.get_program().as_ref(), why(&error)))?;

    let deadline = Instant::now() + Limits::default().time;
    let mut has_read = || input.stream_position().is_ok_and(|position| position > 0);
    while matches!(child.try_wait(), Ok(None)) && !has_read() {
        if cancelled() || Instant::now() > deadline {
            break;
        }
        thread::sleep(TICK);
    }
    drop(group);
    let _ = child.wait();

    if cancelled() { Err(Error::interrupted()) } else { Ok(has_read()) }
}
