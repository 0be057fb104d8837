//! The course's upkeep: checks each problem's folder, and writes the indexes and the ladders.
//!
//! It knows the judge only as a program. `main.rs` is the command, and `cargo test` shares the rest.

mod cases;
mod course;
pub mod folder;
mod index;
mod judge;
mod ladder;
mod markdown;
mod notes;
pub mod pages;
mod tables;
pub mod verdicts;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

pub use course::{Course, Problem};
pub use judge::Judge;

/// An error stops the work at hand. A fault is a finding, and the sweep goes on.
pub type Result<T> = std::result::Result<T, String>;
pub type Faults = Vec<String>;

const USAGE: &str = "cargo test --test course -- [--write | --check] [NAME...]

Writes the indexes and the ladders, then checks the named problems, or all of them.
  --write  only write
  --check  only check, and fail if an index or a ladder is stale";

/// Gives `say` each result as it comes, and returns how many failed.
pub fn run(judge: &Judge, arguments: &[String], say: &(dyn Fn(&str) + Sync)) -> Result<usize> {
    let (flags, names): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|it| it.starts_with('-'));
    let (writes, checks) = match flags[..] {
        [] => (true, true),
        ["--write"] => (true, false),
        ["--check"] => (false, true),
        ["--help" | "-h"] => {
            say(USAGE);
            return Ok(0);
        }
        _ => return Err(format!("cannot take `{}`. Usage:\n{USAGE}", flags.join(" "))),
    };

    let course = Course::read(judge)?;
    let mut problems = course.select(&names)?;
    if !checks {
        problems.clear();
    }

    let failed = AtomicUsize::new(0);
    let report = |subject: &str, faults: Faults| {
        let word = if faults.is_empty() { "ok  " } else { "FAIL" };
        let lines = faults.iter().map(|it| format!("\n  - {}", it.replace('\n', "\n    ")));
        say(&format!("{word} {subject}{}", lines.collect::<String>()));
        failed.fetch_add(usize::from(!faults.is_empty()), Ordering::Relaxed);
    };

    let faults = if writes { pages::write(&course, say) } else { pages::faults(&course) };
    report("the indexes and the ladders", faults);
    sweep(&problems, |problem, jobs| {
        let faults = [
            folder::faults(&course, problem),
            folder::strays(problem),
            verdicts::warnings(judge, problem),
            verdicts::faults(judge, problem, jobs),
        ];
        report(&problem.name, faults.concat());
    });

    let failed = failed.into_inner();
    say(&format!("{} passed, {failed} failed", problems.len() + 1 - failed));
    Ok(failed)
}

/// A problem to a core, so that its generator is built once. `check` is told how many it may use.
fn sweep(problems: &[&Problem], check: impl Fn(&Problem, usize) + Sync) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = cores.min(problems.len());
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let untaken = iter::from_fn(|| problems.get(next.fetch_add(1, Ordering::Relaxed)));
        untaken.for_each(|problem| check(problem, cores / threads));
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(take_turns);
        }
    });
}
