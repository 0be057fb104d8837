//! Builds on disk, shared safely between judges: `target/judge/SLOT/KEY/`.
//!
//! A slot stands for one file, and a key for all that went into its build. A build is made under
//! another name and renamed when complete, and its seal is a hash of its files, so neither a
//! half-written nor a damaged one is ever run. A slot keeps only the builds that are in use.

use std::fs::{
    File, {self},
};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use crate::base::error::{Error, Result};
use crate::base::files::children;
use crate::base::parallel::Cancelled;

/// Hidden, so `children` passes over them.
const LOCK: &str = ".lock";
const SEAL: &str = ".seal";

pub struct Build {
    pub folder: PathBuf,
    /// Held with a shared lock, so that no other judge removes the build.
    _in_use: File,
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
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<Build> {
    let _turn = lock(slot, cancelled)?;
    let (folder, failed) = (slot.join(key), Error::writing(slot));
    let is_sound = |seal: Vec<u8>| seal_of(&folder).is_ok_and(|actual| actual.as_bytes() == seal);
    if !fs::read(folder.join(SEAL)).is_ok_and(is_sound) {
        children(slot).filter(|old| *old == folder || !is_in_use(old)).for_each(|old| remove(&old));
        let draft = slot.join(digest((std::process::id(), SystemTime::now())));
        fs::create_dir(&draft).map_err(&failed)?;
        let publish = || {
            fs::write(draft.join(SEAL), seal_of(&draft)?)?;
            fs::rename(&draft, &folder)
        };
        make(&draft).and_then(|()| publish().map_err(&failed)).inspect_err(|_| remove(&draft))?;
    }
    let in_use = File::create(folder.join(LOCK)).map_err(&failed)?;
    in_use.lock_shared().map_err(&failed)?;
    Ok(Build { folder, _in_use: in_use })
}

/// Makes the folder and waits for its lock, which lasts until the file is dropped.
pub fn lock(folder: &Path, cancelled: Cancelled) -> Result<File> {
    if folder.is_file() {
        remove(folder);
    }
    let failed = Error::writing(folder);
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK)));
    let file = file.map_err(&failed)?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(fs::TryLockError::Error(error)) => return Err(failed(error)),
            Err(_) if cancelled() => return Err(Error::interrupted()),
            Err(_) => thread::sleep(Duration::from_millis(5)),
        }
    }
}

fn seal_of(folder: &Path) -> io::Result<String> {
    let mut files: Vec<PathBuf> = children(folder).filter(|path| path.is_file()).collect();
    files.sort();
    let describe = |file: &PathBuf| {
        let permissions = format!("{:?}", fs::metadata(file)?.permissions());
        Ok(digest((file.file_name(), permissions, fs::read(file)?)))
    };
    files.iter().map(describe).collect::<io::Result<Vec<_>>>().map(digest)
}

fn is_in_use(build: &Path) -> bool {
    File::open(build.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_err())
}

/// What cannot be removed now is tried again by the next build.
pub fn remove(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}
