//! The user's compiler: finds it, runs it, and tells its verdicts from its troubles.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::{env, io};

use super::tool;
use crate::base::error::{Error, Result, why};
use crate::base::files;
use crate::base::message::{Message, ToMessage, message};
use crate::base::parallel::Cancelled;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// What the compiler said of the code.
pub enum Diagnostics {
    Warnings(String),
    Errors(String),
}

impl Diagnostics {
    pub fn errors(self) -> Option<String> {
        if let Self::Errors(errors) = self { Some(errors) } else { None }
    }
}

type Asking = Box<dyn FnOnce() -> Result<String> + Send>;

pub struct Rustc<'a> {
    program: PathBuf,
    version: LazyLock<Result<String>, Asking>,
    cancelled: Cancelled<'a>,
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
        let child = command.spawn().map_err(|error| unusable(&program, why(&error)))?;

        let asked = program.clone();
        let version: Asking =
            Box::new(move || read_version(child).map_err(|why| unusable(&asked, why)));
        Ok(Self { program, version: LazyLock::new(version), cancelled })
    }

    /// Waits for the answer.
    pub fn version(&self) -> Result<&str> {
        self.version.as_deref().map_err(Error::clone)
    }

    /// The compiler that rustup's proxy would start, if `rustc` is that proxy. Calling it directly
    /// saves a twentieth of each compile.
    pub fn behind_proxy(&self) -> Option<PathBuf> {
        let folders = env::var_os("PATH").filter(|_| self.is_default())?;
        let size = |folder: &Path, name| {
            folder.join(format!("{name}{EXE_SUFFIX}")).metadata().ok().map(|file| file.len())
        };
        let folder = env::split_paths(&folders).find(|folder| size(folder, "rustc").is_some())?;
        if size(&folder, "rustc") != size(&folder, "rustup") {
            return None;
        }

        let output = Command::new(&self.program).arg("--print=sysroot").output().ok()?;
        let sysroot = String::from_utf8(output.stdout).ok()?;
        let direct = Path::new(sysroot.trim_end()).join(format!("bin/rustc{EXE_SUFFIX}"));
        direct.is_file().then_some(direct)
    }

    fn is_default(&self) -> bool {
        self.program == Path::new("rustc")
    }

    pub fn has_target(&self, target: &str) -> bool {
        let mut command = Command::new(&self.program);
        command.args(["--print=target-libdir", "--target", target]);
        let Ok(output) = command.output() else { return false };
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir()
    }

    /// Compiles `text` as if it were the file `label` inside `folder`, so that diagnostics and
    /// panics name the user's file. It fails only for reasons other than the code.
    pub fn compile(
        &self,
        direct: Option<&Path>,
        folder: &Path,
        label: &str,
        text: &str,
        flags: &[&str],
    ) -> Result<Diagnostics> {
        files::write(&folder.join(label), text)?;
        let mut command =
            Command::new(direct.filter(|_| self.is_default()).unwrap_or(&self.program));
        command.current_dir(folder).arg("--color=never").args(flags).args(["--", label]);

        let output =
            tool::run(&mut command, self.cancelled).map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => Error::interrupted(),
                io::ErrorKind::TimedOut => too_slow().at(label),
                _ => unusable(&self.program, why(&error)),
            })?;

        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() {
            Ok(Diagnostics::Warnings(said))
        } else if has_error_in_code(&said) {
            Ok(Diagnostics::Errors(said))
        } else {
            Err(broken(output.status, &said).at(label))
        }
    }
}

impl Drop for Rustc<'_> {
    /// Under `--watch`, a process that nobody waited for would stay as a zombie.
    fn drop(&mut self) {
        LazyLock::force(&self.version);
    }
}

fn read_version(child: Child) -> std::result::Result<String, Message> {
    let output = child.wait_with_output().map_err(|error| why(&error))?;
    if !output.status.success() {
        return Err(output
            .status
            .to_message()
            .above(String::from_utf8_lossy(&output.stderr).trim_end()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// An error in code points into it. A full disk or a missing linker points nowhere.
fn has_error_in_code(said: &str) -> bool {
    let errors = said.split("\n\n").filter(|report| report.starts_with("error"));
    errors.flat_map(str::lines).any(|line| line.trim_start().starts_with("--> "))
}

fn too_slow() -> Error {
    let seconds = tool::TIME_LIMIT.as_secs();
    Error::new(
        message!("compiling took over {seconds}s", "컴파일에 {seconds}초 넘게 걸렸습니다", seconds),
        message!(
            "look for a huge constant or static array",
            "아주 큰 상수나 static 배열이 있는지 살펴보세요"
        ),
    )
}

fn broken(status: ExitStatus, said: &str) -> Error {
    let cause = message!(
        "the compiler failed, but not on the code ({status})",
        "컴파일러가 코드와 무관한 이유로 실패했습니다 ({status})",
        status
    );
    let fix = message!(
        "check the disk space, and that this machine can build a Rust program",
        "디스크 여유 공간과, 이 컴퓨터에서 Rust 프로그램이 빌드되는지 확인하세요"
    );
    Error::new(cause.above(said.trim_end()), fix)
}

fn unusable(program: &Path, why: Message) -> Error {
    let program = program.display();
    let cause = message!(
        "cannot run the compiler `{program}`: {why}",
        "`{program}` 컴파일러를 실행할 수 없습니다: {why}",
        program,
        why
    );
    let fix = message!(
        "install Rust from https://rustup.rs, or set RUSTC to the path of rustc",
        "https://rustup.rs 에서 Rust를 설치하거나 RUSTC 환경 변수에 rustc 경로를 넣으세요"
    );
    Error::new(cause, fix)
}
