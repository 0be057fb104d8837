//! Writes one `#[path]` module for each Rust file of each problem, so that nobody keeps a list.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut files = Vec::new();
    for folder in children(&env::current_dir()?) {
        files.extend(children(&folder));
        files.extend(children(&folder.join("mistakes")));
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.sort();
    let module = |(index, file)| format!("#[path = {file:?}]\nmod file_{index};\n");
    let modules: String = files.iter().enumerate().map(module).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("modules.rs"), modules)
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
