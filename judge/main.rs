//! The `judge` binary: arguments in, one library call, an exit status out.

mod arguments;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::Request;
use judge::{Language, Status, Stream};

fn main() -> ExitCode {
    let (options, request) = arguments::parse(std::env::args_os().skip(1));
    let language = options.language.unwrap_or_else(Language::of_environment);

    let status = match request {
        Ok(Request::Judge) => {
            judge::execute(&options, Stream::new(io::stdout()), Stream::new(io::stderr()))
        }
        Ok(Request::Help) => print(usage::help(language)),
        Ok(Request::Version) => print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n")),
        Err(mistake) => {
            let _ = writeln!(io::stderr(), "{}", mistake.describe(language));
            Status::CouldNotJudge
        }
    };
    ExitCode::from(status as u8)
}

/// Writing fails only on a closed pipe or a full disk, where there is nobody to tell.
fn print(text: &str) -> Status {
    match io::stdout().write_all(text.as_bytes()) {
        Ok(()) => Status::Passed,
        Err(_) => Status::CouldNotJudge,
    }
}
