//! Keeps `.editor/solutions.rs` up to date, with a module for each Rust file of each problem.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Returns the files, as paths from `problems`.
pub fn update(problems: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in folders(problems) {
        paths.extend(children(&folder));
        paths.extend(children(&folder.join("mistakes")));
    }
    paths.retain(|path| path.extension() == Some("rs".as_ref()) && path.is_file());
    paths.sort();
    let files: Vec<PathBuf> =
        paths.iter().flat_map(|path| path.strip_prefix(problems)).map(PathBuf::from).collect();

    // rust-analyzer completes and navigates in a file even while the compiler leaves it out.
    let mut list = String::new();
    for (index, file) in files.iter().enumerate() {
        list += &format!("#[cfg(any(rust_analyzer, not(left_out = {file:?})))]\n");
        list += &format!("#[path = {:?}]\nmod file_{index:04};\n", Path::new("..").join(file));
    }

    let file = problems.join(".editor/solutions.rs");
    if !fs::read_to_string(&file).is_ok_and(|old| old == list) {
        fs::create_dir_all(problems.join(".editor"))?;
        fs::write(file, list)?;
    }
    Ok(files)
}

pub fn folders(problems: &Path) -> Vec<PathBuf> {
    let mut paths = children(problems);
    paths.retain(|path| path.is_dir() && !path.join("CACHEDIR.TAG").exists());
    paths
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths
}
