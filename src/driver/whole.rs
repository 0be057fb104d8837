//! A whole Rust program, which reads stdin and prints.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::process::{self, ExitCode, Termination};
use std::{env, panic, thread};

use super::wire::Decode;
use super::{STACK_SIZE, system};

/// Calls the program's `main` with as much stack as a `solution` has.
pub fn run<Ending: Termination + 'static>(main: fn() -> Ending) {
    run_deep(Box::new(move || main().report()));
}

/// For a debugger: stdin is the encoded `input`.
pub fn run_on<Ending: Termination + 'static>(main: fn() -> Ending, input: &[u8]) {
    feed(input).expect("stdin can be replaced");
    run(main);
}

fn run_deep(main: Box<dyn FnOnce() -> ExitCode + Send>) {
    if env::args_os().any(|argument| argument == "--trace") {
        panic::set_hook(Box::new(|_| eprintln!("{}", Backtrace::force_capture())));
    }
    let call = thread::Builder::new().name("main".into()).stack_size(STACK_SIZE).spawn(main);
    if !call.expect("a thread can be started").join().is_ok_and(|code| code == ExitCode::SUCCESS) {
        process::exit(1);
    }
}

fn feed(mut input: &[u8]) -> io::Result<()> {
    let text = String::decode(&mut input);
    let (reader, mut writer) = io::pipe()?;
    thread::spawn(move || writeln!(writer, "{}", text.trim_end_matches('\n')));
    system::replace_stdin(reader)
}
