//! Finds the user's interpreters and compilers.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, PathBuf};
use std::{env, io};

use crate::base::error::{Error, Result, why};
use crate::base::message::{Message, message};

#[derive(Clone, Copy)]
pub struct Tool {
    /// The environment variable that names another program.
    pub variable: &'static str,
    pub default: &'static str,
}

impl Tool {
    /// Its absolute path, so that it can run in any folder.
    pub fn find(self) -> Result<PathBuf> {
        let name = self.name();
        let mut folders = vec![PathBuf::new()];
        if name.components().count() == 1 {
            folders = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        }

        let mut suffixed = name.clone().into_os_string();
        suffixed.push(EXE_SUFFIX);
        let mut candidates = folders.iter().flat_map(|it| [it.join(&suffixed), it.join(&name)]);
        let found = candidates.find(|path| path.is_file()).and_then(|it| path::absolute(it).ok());
        found.ok_or_else(|| self.unusable(why(&io::ErrorKind::NotFound.into())))
    }

    pub fn unusable(self, why: Message) -> Error {
        let name = self.name();
        let name = name.display();
        let cause = message!(
            "cannot run `{name}`: {why}",
            "`{name}` 프로그램을 실행할 수 없습니다: {why}",
            name,
            why
        );
        let fix = message!(
            "install it, or set {variable} to its path",
            "설치하거나 {variable} 환경 변수에 그 경로를 넣으세요",
            variable = self.variable
        );
        Error::new(cause, fix)
    }

    fn name(self) -> PathBuf {
        let named = env::var_os(self.variable).filter(|name| !name.is_empty());
        named.unwrap_or(self.default.into()).into()
    }
}
