//! Writes into the user's folders, so that a failure never leaves half a file.

use std::fs::{
    File, {self},
};
use std::io::{
    Write, {self},
};
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};

/// Writes a file that is not there yet. Returns false, and leaves it alone, if it is.
pub fn create(path: &Path, text: &str) -> Result<bool> {
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        opened => opened.map_err(Error::writing(path))?,
    };
    let written = file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)));
    written.map(|()| true).map_err(Error::writing(path))
}

/// Writes a file in one step, through a link if it is one, and keeps its permissions.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let real = fs::canonicalize(path).unwrap_or(path.into());
    let draft = real.with_file_name(format!(".{}.{}", file_name(&real), std::process::id()));
    let write = || {
        let permissions = match fs::metadata(&real) {
            // Such as /dev/stdout, which must not be renamed over.
            Ok(old) if !old.is_file() => return fs::write(path, text),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            old => old.ok().map(|old| old.permissions()),
        };
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.sync_all()?;
        fs::rename(&draft, &real)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(Error::writing(path))
}

/// What a folder holds, apart from hidden files such as editors leave.
pub fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !file_name(path).starts_with('.'))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
