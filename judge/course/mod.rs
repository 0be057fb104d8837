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
mod words;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

pub use course::{Course, Problem};
pub use judge::Judge;
pub use markdown::Language;
pub use words::Words;
use words::words;

/// An error stops the work at hand. A fault is a finding, and the sweep goes on.
pub type Result<T> = std::result::Result<T, Words>;
pub type Faults = Vec<Words>;

const USAGE: &str = "cargo test --test course -- [--write | --check] [NAME...]";

fn help() -> Words {
    words!(
        "{USAGE}

Writes the indexes and the ladders, then checks the named problems, or all of them.
  --write  only write
  --check  only check, and fail if an index or a ladder is stale",
        "{USAGE}

목차와 문제 사다리를 쓴 뒤, 지정한 문제를 검사합니다. 이름이 없으면 모두 검사합니다.
  --write  쓰기만 합니다
  --check  검사만 하고, 목차나 사다리가 낡았으면 실패합니다"
    )
}

/// Gives `say` each result as it comes, and returns how many failed.
pub fn run(judge: &Judge, arguments: &[String], say: &(dyn Fn(Words) + Sync)) -> Result<usize> {
    let (flags, names): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|it| it.starts_with('-'));
    let (writes, checks) = match flags[..] {
        [] => (true, true),
        ["--write"] => (true, false),
        ["--check"] => (false, true),
        ["--help" | "-h"] => {
            say(help());
            return Ok(0);
        }
        _ => {
            return Err(words!(
                "cannot take `{flags}`. Usage: {USAGE}",
                "받을 수 없는 옵션입니다: `{flags}`. 사용법: {USAGE}",
                flags = flags.join(" ")
            ));
        }
    };

    let course = Course::read(judge)?;
    let mut problems = course.select(&names)?;
    if !checks {
        problems.clear();
    }

    let failed = AtomicUsize::new(0);
    let report = |subject: Words, faults: Faults| {
        say(outcome(&subject, &faults));
        failed.fetch_add(usize::from(!faults.is_empty()), Ordering::Relaxed);
    };

    let faults = if writes { pages::write(&course, say) } else { pages::faults(&course) };
    report(words!("the indexes and the ladders", "목차와 문제 사다리"), faults);
    sweep(&problems, |problem, jobs| {
        let faults = [
            folder::faults(&course, problem),
            folder::strays(problem),
            verdicts::warnings(judge, problem),
            verdicts::faults(judge, problem, jobs),
        ];
        report(Words::quoted(&problem.name), faults.concat());
    });

    let failed = failed.into_inner();
    let passed = problems.len() + 1 - failed;
    say(words!("{passed} passed, {failed} failed", "{passed}개 통과, {failed}개 실패"));
    Ok(failed)
}

/// One block, so that those of two threads never mix.
fn outcome(subject: &Words, faults: &[Words]) -> Words {
    let word = if faults.is_empty() { words!("ok  ", "통과") } else { words!("FAIL", "실패") };
    let [english, korean] = Language::BOTH.map(|language| {
        let item = |it: &Words| format!("\n  - {}", it.text(language).replace('\n', "\n    "));
        let items: String = faults.iter().map(item).collect();
        format!("{} {}{items}", word.text(language), subject.text(language))
    });
    Words { english, korean }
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
