//! The build script of the editor's project. That is one crate, where a file with errors can hide
//! those of every other. So of such files, only the one that was saved last is compiled with it.

mod list;
mod probe;

use std::path::Path;
use std::{env, fs, io};

use probe::{Probe, Standing};

fn main() -> io::Result<()> {
    let problems = env::current_dir()?;
    let output = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).to_owned();
    watch(&problems, &output)?;
    println!("cargo::rustc-check-cfg=cfg(rust_analyzer)");
    println!("cargo::rustc-check-cfg=cfg(left_out, values(any()))");

    let mut standings = Probe::new(&problems, &output)?.standings(list::update(&problems)?)?;
    standings.sort_by_cached_key(|(file, _)| fs::metadata(file).and_then(|it| it.modified()).ok());
    let in_hand = standings.iter().rposition(|(_, it)| matches!(it, Standing::Rejected(_)));

    for (at, (file, standing)) in standings.iter().enumerate() {
        if matches!(standing, Standing::Fits) || Some(at) == in_hand {
            continue;
        }
        println!("cargo::rustc-cfg=left_out={file:?}");
        if let Standing::Rejected(errors) = standing {
            let errors = errors.lines().filter(|line| !line.starts_with("error: aborting"));
            errors.for_each(|error| println!("cargo::warning={error}"));
        }
    }
    Ok(())
}

/// Watching a folder that holds cargo's own output would make every build outdate itself.
fn watch(problems: &Path, output: &Path) -> io::Result<()> {
    let is_output_inside = fs::canonicalize(output)?.starts_with(fs::canonicalize(problems)?);
    let mut watched = vec![problems.to_owned()];
    if is_output_inside || problems.join("target").exists() {
        watched = list::folders(problems);
    }
    for folder in watched {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    Ok(())
}
