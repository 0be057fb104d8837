//! The user's compiler: finds it, runs it, and tells its verdicts from its troubles.

use std::path::{
    Path, PathBuf, {self},
};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, io};

use crate::base::error::{Error, Kind, Result};
use crate::base::parallel::Cancelled;
use crate::compile::tool::{self};

type Asking = Box<dyn FnOnce() -> Result<String> + Send>;

pub struct Rustc<'a> {
    program: PathBuf,
    version: LazyLock<Result<String>, Asking>,
    pub cancelled: Cancelled<'a>,
}

impl<'a> Rustc<'a> {
    /// Starts to ask for the version, which takes a tenth as long as a whole compile.
    pub fn find(cancelled: Cancelled<'a>) -> Result<Self> {
        let named = env::var_os("RUSTC").filter(|name| !name.is_empty());
        let mut program = PathBuf::from(named.unwrap_or("rustc".into()));
        // It runs in other folders, where a relative path would lead elsewhere.
        if program.components().count() > 1 {
            program = path::absolute(&program).unwrap_or(program);
        }
        let mut command = Command::new(&program);
        command.arg("-vV").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (child, asked) =
            (command.spawn().map_err(|why| unusable(&program, why))?, program.clone());
        let answer = move || {
            let output = child.wait_with_output().map_err(|why| unusable(&asked, why))?;
            let [version, said] =
                [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
            let failed = || unusable(&asked, format!("{}\n{said}", output.status));
            output.status.success().then(|| version.into()).ok_or_else(failed)
        };
        Ok(Self { program, version: LazyLock::new(Box::new(answer)), cancelled })
    }

    /// Waits for the answer.
    pub fn version(&self) -> Result<&str> {
        self.version.as_deref().map_err(Error::clone)
    }

    pub fn has_target(&self, target: &str) -> bool {
        let output = Command::new(&self.program)
            .args(["--print=target-libdir", "--target", target])
            .output();
        output
            .is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
    }

    /// Compiles `text` as if it were the file `label` inside `folder`, so that diagnostics and
    /// panics name the user's file. An error in the code is `Rejected`; any other is a `Fault`.
    pub fn compile(&self, folder: &Path, label: &str, text: &str, flags: &[&str]) -> Result<()> {
        write(&folder.join(label), text)?;
        let mut command = Command::new(&self.program);
        command
            .current_dir(folder)
            .args(["--color=never", "-Awarnings"])
            .args(flags)
            .args(["--", label]);
        let output =
            tool::run(&mut command, self.cancelled).map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => Error::interrupted(),
                io::ErrorKind::TimedOut => {
                    let cause = format!("compiling took over {:?}", tool::TIME_LIMIT);
                    Error::new(cause, "look for a huge constant or static array").at(label)
                }
                _ => unusable(&self.program, error),
            })?;
        if output.status.success() {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&output.stderr);
        // Errors in code point into it, and a full disk or a missing linker points nowhere.
        if said.lines().any(|line| line.trim_start().starts_with("--> ")) {
            return Err(Error::bare(Kind::Rejected, said));
        }
        let cause = format!("the compiler failed, but not on the code ({})\n{said}", output.status);
        let fix = "check the disk space, and that this machine can build a Rust program";
        Err(Error::new(cause, fix).at(label))
    }
}

impl Drop for Rustc<'_> {
    /// Under `--watch`, a process that nobody waited for would stay as a zombie.
    fn drop(&mut self) {
        LazyLock::force(&self.version);
    }
}

/// Writes a file, with the folders that lead to it.
pub fn write(file: &Path, text: &str) -> Result<()> {
    let folders = file.parent().map_or(Ok(()), fs::create_dir_all);
    folders.and_then(|()| fs::write(file, text)).map_err(Error::writing(file))
}

fn unusable(program: &Path, why: impl std::fmt::Display) -> Error {
    let cause = format!("cannot run the compiler `{}`: {why}", program.display());
    Error::new(cause, "install Rust from https://rustup.rs, or set RUSTC to the path of rustc")
}
