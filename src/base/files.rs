//! Lists folders, and writes files so that a failure never leaves half of one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{Error, Result};

/// Writes a file that is not there yet. Returns false, and leaves it alone, if it is.
pub fn create(path: &Path, text: &str) -> Result<bool> {
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        opened => opened.map_err(Error::writing(path))?,
    };
    if let Err(error) = file.write_all(text.as_bytes()) {
        remove(path);
        return Err(Error::writing(path)(error));
    }
    Ok(true)
}

/// Writes a file in one step, through a link if it is one, and keeps its permissions.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let real = fs::canonicalize(path).unwrap_or(path.into());
    let draft = real.with_file_name(format!(".{}.{}", file_name(&real), std::process::id()));

    let written = match fs::metadata(&real) {
        // Such as /dev/stdout, which must not be renamed over.
        Ok(old) if !old.is_file() => fs::write(path, text),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        old => write_draft(&draft, text, old.ok()).and_then(|()| fs::rename(&draft, &real)),
    };
    if written.is_err() {
        remove(&draft);
    }
    written.map_err(Error::writing(path))
}

fn write_draft(draft: &Path, text: &str, old: Option<fs::Metadata>) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    file.sync_all()
}

/// Writes one of the judge's own files, with the folders that lead to it.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).map_err(Error::writing(file))?;
    }
    fs::write(file, content).map_err(Error::writing(file))
}

/// Removes a file or folder of the judge's own. What cannot be removed does no harm.
pub fn remove(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}

/// What a folder holds, apart from hidden files such as editors leave.
pub fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !file_name(path).starts_with('.'))
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
