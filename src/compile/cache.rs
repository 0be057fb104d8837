//! Builds on disk, shared safely between judges: `target/judge/SLOT/KEY/`.
//!
//! A slot stands for one file, and a key for all that went into its build. The seal, a hash of its
//! files, is written last, so neither a half-written nor a damaged build is ever run. Nothing is
//! renamed, which Windows may refuse right after a program ran. A slot keeps only builds in use.
//!
//! On a file system without locks, only the threads of one judge take turns.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::files::children;
use crate::base::order;
use crate::base::parallel::Cancelled;

/// Hidden, so `children` passes over them.
const LOCK: &str = ".lock";
const SEAL: &str = ".seal";

pub struct Build {
    pub folder: PathBuf,
    /// Held with a shared lock, so that no other judge removes the build.
    _in_use: File,
}

/// Whether a later run may take a build from the cache.
#[derive(PartialEq)]
pub enum Reuse {
    Allowed,
    Never,
}

pub fn digest(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The build for `key`. If there is none that is sound, `make` fills an empty folder.
pub fn get(
    slot: &Path,
    key: &str,
    cancelled: Cancelled,
    make: impl FnOnce(&Path) -> Result<Reuse>,
) -> Result<Build> {
    let _turn = lock(slot, cancelled)?;
    let failed = Error::writing(slot);
    let mut folder = slot.join(key);

    if !is_sealed(&folder) {
        children(slot).filter(|old| !is_in_use(old)).for_each(|old| files::remove(&old));
        // Another judge may still run what is there.
        while folder.exists() {
            folder = slot.join(digest(&folder));
        }
        fs::create_dir(&folder).map_err(&failed)?;
        if make(&folder)? == Reuse::Allowed {
            seal_of(&folder)
                .and_then(|seal| fs::write(folder.join(SEAL), seal))
                .map_err(&failed)?;
        }
    }

    let in_use = File::create(folder.join(LOCK)).map_err(&failed)?;
    let _ = in_use.lock_shared();
    Ok(Build { folder, _in_use: in_use })
}

/// The right to change a folder, until this is dropped.
pub struct Turn {
    folder: PathBuf,
    _locked: File,
}

impl Drop for Turn {
    fn drop(&mut self) {
        own_turns().retain(|folder| *folder != self.folder);
    }
}

/// Makes the folder and waits for its lock.
pub fn lock(folder: &Path, cancelled: Cancelled) -> Result<Turn> {
    if folder.is_file() {
        files::remove(folder);
    }
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK)));
    let file = file.map_err(Error::writing(folder))?;

    loop {
        let mut turns = own_turns();
        if !turns.iter().any(|it| it == folder) && !is_locked_by_another(&file) {
            turns.push(folder.into());
            return Ok(Turn { folder: folder.into(), _locked: file });
        }
        drop(turns);
        if cancelled() {
            return Err(Error::interrupted());
        }
        thread::sleep(Duration::from_millis(5));
    }
}

fn own_turns() -> MutexGuard<'static, Vec<PathBuf>> {
    static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// If it is not, this takes the lock.
fn is_locked_by_another(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

fn is_sealed(folder: &Path) -> bool {
    let Ok(written) = fs::read_to_string(folder.join(SEAL)) else { return false };
    seal_of(folder).is_ok_and(|actual| actual == written)
}

fn seal_of(path: &Path) -> io::Result<String> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() {
        let permissions = format!("{:?}", metadata.permissions());
        return Ok(digest((path.file_name(), permissions, fs::read(path)?)));
    }

    let seals: Vec<String> = children(path).map(|it| seal_of(&it)).collect::<io::Result<_>>()?;
    Ok(digest(order::distinct(seals)))
}

fn is_in_use(build: &Path) -> bool {
    File::open(build.join(LOCK)).is_ok_and(|lock| is_locked_by_another(&lock))
}
