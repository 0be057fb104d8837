//! `--watch`: does the work again on each save, and drops work that a save has outdated.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::base::error::{Kind, Result};
use crate::base::files::{children, file_name};
use crate::base::parallel::Cancelled;
use crate::grade::verdict::Status;
use crate::problem::workspace::Folder;
use crate::report::console::Console;
use crate::report::words::WATCHING;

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
    let look = || folders.iter().flat_map(|folder| files(&folder.path, 2)).collect::<Vec<_>>();
    let pause = POLL * (1 + folders.len() as u32 / 10);
    loop {
        let seen = look();
        thread::sleep(SETTLE);
        if look() != seen {
            continue;
        }
        let is_outdated = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| {
                while !is_outdated.load(Relaxed) && look() == seen {
                    thread::sleep(pause);
                }
                is_outdated.store(true, Relaxed);
            });
            match work(&|| is_outdated.load(Relaxed)) {
                Err(error)
                    if error.kind == Kind::Interrupted && !is_outdated.swap(true, Relaxed) =>
                {
                    return Err(error);
                }
                Err(error) => console.error(&error),
                Ok(_) => console.warn(&format!("\n{}\n", console.word(WATCHING))),
            }
            Ok(())
        })?;
        console.warn("");
    }
}

/// Each file's path, size and time, apart from editors' backups and the judge's own cache.
fn files(folder: &Path, levels: usize) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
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
