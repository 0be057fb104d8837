//! `--watch`: does the work again on each save, and drops work that a save has outdated.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::base::error::{Kind, Result};
use crate::base::files::{children, file_name};
use crate::base::message::{Message, message};
use crate::base::parallel::Cancelled;
use crate::grade::verdict::Status;
use crate::problem::workspace::Folder;
use crate::report::console::Console;

/// Polling sees a save by rename like any other, on every system.
const POLL: Duration = Duration::from_millis(50);
/// An editor may take several steps to save.
const SETTLE: Duration = Duration::from_millis(15);

/// Ends only when the report's pipe is closed.
pub fn watch(
    folders: &[Folder],
    console: &Console,
    work: impl Fn(Cancelled) -> Result<Status>,
) -> Result<Status> {
    loop {
        let seen = settled(folders);
        let is_outdated = AtomicBool::new(false);
        // The scope ends only once the next save has been seen.
        thread::scope(|scope| {
            scope.spawn(|| wait_for_change(folders, &seen, &is_outdated));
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

/// A file's path, size and time.
type Stamp = (PathBuf, u64, Option<SystemTime>);

fn settled(folders: &[Folder]) -> Vec<Stamp> {
    loop {
        let seen = stamps(folders);
        thread::sleep(SETTLE);
        if stamps(folders) == seen {
            return seen;
        }
    }
}

fn wait_for_change(folders: &[Folder], seen: &[Stamp], is_outdated: &AtomicBool) {
    let pause = POLL * (1 + folders.len() as u32 / 10);
    while !is_outdated.load(Relaxed) && stamps(folders) == seen {
        thread::sleep(pause);
    }
    is_outdated.store(true, Relaxed);
}

fn stamps(folders: &[Folder]) -> Vec<Stamp> {
    folders.iter().flat_map(|folder| files(&folder.path, 2)).collect()
}

/// Each file's path, size and time, apart from editors' backups and the judge's own cache.
fn files(folder: &Path, levels: usize) -> Vec<Stamp> {
    let mut found = Vec::new();
    for path in children(folder).filter(|path| !file_name(path).ends_with(['~', '#'])) {
        match path.metadata() {
            Ok(file) if file.is_file() => found.push((path, file.len(), file.modified().ok())),
            Ok(_) if levels > 1 => found.extend(files(&path, levels - 1)),
            _ => {}
        }
    }
    found.sort();
    found
}
