//! Finds the user's line behind a crash that names none.

use crate::base::message::Language;
use crate::compile::Compiler;
use crate::grade::outcome::{Failure, Outcome};
use crate::grade::process;
use crate::grade::trial::Trial;
use crate::problem::Limits;

/// A panic inside std, such as an overflow in `sum`, names only a line of std. A crash in C++ names
/// none at all.
pub fn is_needed(trial: &Trial) -> bool {
    match &trial.outcome.answer {
        Err(Failure::Panic(words)) => !words.contains(&trial.solution.source.label),
        Err(Failure::Exit(_)) => !trial.solution.is_rust(),
        _ => false,
    }
}

/// Runs the input again on a build that prints a backtrace.
pub fn caller(trial: &Trial, compiler: &Compiler, limits: Limits) -> Option<String> {
    let program = compiler.traced(trial.solution)?;
    let backtrace = match process::run(&program, trial.input(), limits, compiler.cancelled).ok()? {
        Outcome { answer: Err(Failure::Panic(words)), .. } => words,
        crash => program.words(crash.output.render(Language::English).as_bytes()),
    };

    let label = &trial.solution.source.label;
    let backtrace = backtrace.replace('\\', "/");
    let (_, position) = backtrace.lines().find_map(|line| line.split_once(label))?;
    Some(format!("{label}{position}"))
}
