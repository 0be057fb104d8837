//! Keeps `.editor/solutions.rs` up to date, with a module for each Rust file of each problem.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let problems = env::current_dir()?;
    let output = fs::canonicalize(env::var_os("OUT_DIR").unwrap_or_default())?;

    // Watching a folder that holds cargo's own output would make every build outdate itself.
    let is_output_inside = output.starts_with(fs::canonicalize(&problems)?);
    let mut watched = vec![problems.clone()];
    if is_output_inside || problems.join("target").exists() {
        watched = folders(&problems);
    }
    for folder in watched {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    list_solutions(&problems)
}

pub fn list_solutions(problems: &Path) -> io::Result<()> {
    let mut files = Vec::new();
    for folder in folders(problems) {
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
    fs::create_dir_all(problems.join(".editor"))?;
    fs::write(file, list)
}

fn folders(problems: &Path) -> Vec<PathBuf> {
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
