//! Keeps `solutions.rs` up to date, with a module for each Rust file of each problem.

use std::path::{Path, PathBuf};
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    list_solutions(Path::new("."))
}

pub fn list_solutions(problems: &Path) -> io::Result<()> {
    let mut files = Vec::new();
    for folder in children(problems) {
        files.extend(children(&folder));
        files.extend(children(&folder.join("mistakes")));
    }
    files.retain(|file| file.extension() == Some("rs".as_ref()));
    files.sort();

    let mut list = String::new();
    for (index, file) in files.iter().enumerate() {
        let path = Path::new("..").join(file.strip_prefix(problems).unwrap_or(file));
        list += &format!("#[path = {path:?}]\nmod file_{index:04};\n");
    }

    let file = problems.join(".editor/solutions.rs");
    if fs::read_to_string(&file).is_ok_and(|old| old == list) {
        return Ok(());
    }
    fs::write(file, list)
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
