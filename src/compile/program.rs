//! A built program, and how to start it.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::cache::Build;
use crate::base::error::{Error, Result, why};
use crate::base::message::{Message, message};
use crate::driver::system::Group;

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Flavor {
    Solution,
    /// With line tables, to find the user's line behind a panic inside std.
    Traced,
    Generator,
    Wasm,
}

pub struct Program {
    pub path: PathBuf,
    /// Those of the function that it serves, as the compiler names them, a line each.
    pub types: String,
    pub(super) flavor: Flavor,
    pub(super) _build: Build,
}

impl Program {
    /// With a pipe on each of its three streams.
    pub fn start(&self) -> Result<(Child, Group)> {
        let mut command = Command::new(&self.path);
        if self.flavor == Flavor::Traced {
            command.arg("--trace");
        }
        // Printing a backtrace would cost the solution time and memory.
        command.env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Group::of_solution(&mut command).map_err(|error| self.cannot_start(why(&error)))
    }

    pub fn cannot_start(&self, why: Message) -> Error {
        cannot_start(&self.path, why)
    }
}

pub(super) fn cannot_start(executable: &Path, why: Message) -> Error {
    let cause = message!(
        "cannot start the compiled program: {why}",
        "컴파일한 프로그램을 실행할 수 없습니다: {why}",
        why
    );
    let fix = message!(
        "check that programs may run from this folder, and that the machine has free memory",
        "이 폴더에서 프로그램을 실행할 수 있는지, 메모리에 여유가 있는지 확인하세요"
    );
    Error::new(cause, fix).at(executable.display())
}
