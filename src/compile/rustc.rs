//! The user's compiler: finds it, runs it, and tells its verdicts from its troubles.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::base::error::{Error, Result, why};
use crate::base::message::{Message, ToMessage, message};
use crate::base::parallel::Cancelled;
use crate::base::{files, tool};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST: &str = env!("CARGO_PKG_RUST_VERSION");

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

pub struct Rustc<'a> {
    program: PathBuf,
    /// Where it runs, here or in a folder below. Rustup picks the toolchain by the folder.
    home: PathBuf,
    pub version: String,
    cancelled: Cancelled<'a>,
}

impl<'a> Rustc<'a> {
    pub fn find(home: &Path, cancelled: Cancelled<'a>) -> Result<Self> {
        let named = env::var_os("RUSTC").filter(|name| !name.is_empty());
        let mut program = PathBuf::from(named.unwrap_or("rustc".into()));
        // It runs in other folders, where a relative path would lead elsewhere.
        if program.components().count() > 1 {
            program = path::absolute(&program).unwrap_or(program);
        }
        fs::create_dir_all(home).map_err(Error::writing(home))?;

        let rustc = Self { program, home: home.into(), version: String::new(), cancelled };
        let version = rustc.ask(&["-vV"])?;
        match version.split_whitespace().nth(1) {
            Some(release) if minor(release).is_some_and(|it| Some(it) < minor(OLDEST)) => {
                Err(too_old(release))
            }
            _ => Ok(Self { version, ..rustc }),
        }
    }

    pub fn has_target(&self, target: &str) -> bool {
        let folder = self.ask(&["--print=target-libdir", "--target", target]);
        folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
    }

    fn ask(&self, question: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.program);
        let output = tool::run(command.current_dir(&self.home).args(question), &|| false)
            .map_err(|error| unusable(&self.program, why(&error)))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(unusable(&self.program, output.status.to_message().above(said.trim_end())));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    /// Compiles `text` as if it were the file `label` inside `folder`, so that diagnostics and
    /// panics name the user's file. It fails only for reasons other than the code.
    pub fn compile(
        &self,
        folder: &Path,
        label: &str,
        text: &str,
        flags: &[&str],
    ) -> Result<Diagnostics> {
        files::write(&folder.join(label), text)?;
        let mut command = Command::new(&self.program);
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
        } else if has_error_in_code(&said) || has_too_much_static_data(&said) {
            Ok(Diagnostics::Errors(said))
        } else {
            Err(broken(&format!("{said}{}", output.status)).at(label))
        }
    }
}

/// An error in code points into it. A full disk or a missing linker points nowhere.
fn has_error_in_code(said: &str) -> bool {
    let errors = said.split("\n\n").filter(|report| report.starts_with("error"));
    errors.flat_map(str::lines).any(|line| line.trim_start().starts_with("--> "))
}

/// Code reaches its statics by 32-bit offsets, and each system's linker has its own words for that.
pub fn has_too_much_static_data(said: &str) -> bool {
    let is_complaint = |line: &str| {
        let is_of_offset =
            ["relocation", "fixup", "RIP relative", "ADRP"].iter().any(|it| line.contains(it));
        is_of_offset && (line.contains("out of range") || line.contains("truncated to fit"))
    };
    !has_error_in_code(said) && (said.contains("LNK1248") || said.lines().any(is_complaint))
}

/// 89 for `1.89.0`.
fn minor(release: &str) -> Option<u32> {
    release.strip_prefix("1.")?.split('.').next()?.parse().ok()
}

fn too_old(release: &str) -> Error {
    let cause = message!(
        "Rust is too old: it is version {release}, and {oldest} or later is needed",
        "Rust 버전이 너무 낮습니다. 설치된 버전은 {release}, 필요한 버전은 {oldest} 이상입니다",
        release,
        oldest = OLDEST
    );
    let fix = message!(
        "run `rustup update`, or install Rust from https://rustup.rs; if a rust-toolchain.toml pins the version, raise it there",
        "`rustup update`를 실행하거나 https://rustup.rs 에서 Rust를 설치하세요. rust-toolchain.toml에 버전을 고정했다면 그 버전을 올리세요"
    );
    Error::new(cause, fix)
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

pub fn broken(said: &str) -> Error {
    let cause = message!(
        "the compiler failed, but not on the code",
        "컴파일러가 코드와 무관한 이유로 실패했습니다"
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
