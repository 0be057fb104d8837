//! `--watch`: does the work again on each save, and drops work that a save has outdated.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::base::error::{Kind, Result};
use crate::base::message::{Message, message};
use crate::base::parallel::Cancelled;
use crate::grade::verdict::Status;
use crate::problem::folder::{CASES, CHECKER, Folder, GENERATOR, SOLUTION};
use crate::report::console::Console;
use crate::types::tokens;

/// Polling sees a save by rename like any other, on every system.
const POLL: Duration = Duration::from_millis(50);
/// An editor may take several steps to save.
const SETTLE: Duration = Duration::from_millis(15);

/// Ends only when the report's pipe is closed.
pub fn watch(
    folders: &[Folder],
    solution: &str,
    console: &Console,
    work: impl Fn(Cancelled) -> Result<Status>,
) -> Result<Status> {
    loop {
        let files: &Vec<PathBuf> =
            &folders.iter().flat_map(|folder| read_by_grading(folder, solution)).collect();
        let seen = settled(files);
        let is_outdated = AtomicBool::new(false);
        // The scope ends only once the next save has been seen.
        thread::scope(|scope| {
            scope.spawn(|| wait_for_change(files, &seen, &is_outdated));
            match work(&|| is_outdated.load(Relaxed)) {
                Err(error) if error.kind == Kind::Interrupted => {
                    let was_saved = is_outdated.swap(true, Relaxed);
                    if !was_saved {
                        return Err(error);
                    }
                }
                Err(error) => console.error(&error),
                Ok(_) => console.warn(message!(
                    "\nWatching for saves. Ctrl-C quits.",
                    "\n저장하면 다시 채점합니다. Ctrl-C로 끝냅니다."
                )),
            }
            Ok(())
        })?;
        console.warn(Message::NONE);
    }
}

/// Other files, such as a log that the solution writes, must not set off another run.
fn read_by_grading(folder: &Folder, solution: &str) -> Vec<PathBuf> {
    let mut files = vec![folder.path.join(CASES)];
    for name in [&folder.as_stored(solution), SOLUTION, GENERATOR, CHECKER] {
        files.push(folder.path.join(folder.file_of(name)));

        let Ok(source) = folder.code(name) else { continue };
        let tokens = tokens::code(source.body());
        let is_included = |at: usize| matches!(tokens[at - 2].text, "path" | "!");
        let literals = (3..tokens.len())
            .filter(|&at| tokens[at].kind == tokens::Kind::Literal && is_included(at));
        let paths = literals
            .map(|at| PathBuf::from(tokens[at].text.trim_matches(['r', '#']).trim_matches('"')));
        files.extend(
            paths.filter(|path| path.is_absolute() && tokens::reaching_outside(&tokens).is_some()),
        );
    }
    files
}

/// A file's size and time, if it is there.
type Stamp = Option<(u64, Option<SystemTime>)>;

fn settled(files: &[PathBuf]) -> Vec<Stamp> {
    loop {
        let seen = stamps(files);
        thread::sleep(SETTLE);
        if stamps(files) == seen {
            return seen;
        }
    }
}

fn wait_for_change(files: &[PathBuf], seen: &[Stamp], is_outdated: &AtomicBool) {
    let pause = POLL * (1 + files.len() as u32 / 50);
    while !is_outdated.load(Relaxed) && stamps(files) == seen {
        thread::sleep(pause);
    }
    is_outdated.store(true, Relaxed);
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let found = files.iter().map(|file| file.metadata().ok());
    found.map(|file| file.map(|it| (it.len(), it.modified().ok()))).collect()
}
