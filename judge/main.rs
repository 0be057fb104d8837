//! The `judge` binary: arguments in, one library call, an exit status out.

mod arguments;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::Request;
use judge::{Status, Stream};

fn main() -> ExitCode {
    // Writing fails only on a closed pipe or a full disk, where there is nobody to tell.
    let status = match arguments::parse(std::env::args_os().skip(1)) {
        Ok(Request::Judge(options)) => {
            judge::execute(&options, Stream::new(io::stdout()), Stream::new(io::stderr()))
        }
        Ok(Request::Print(text)) => match io::stdout().write_all(text.as_bytes()) {
            Ok(()) => Status::Passed,
            Err(_) => Status::CouldNotJudge,
        },
        Err(message) => {
            let _ = writeln!(io::stderr(), "error: {message}\n  fix: see `judge --help`");
            Status::CouldNotJudge
        }
    };
    ExitCode::from(status as u8)
}
