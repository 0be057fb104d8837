//! Finds the user's interpreters and compilers, and asks them their versions.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::{env, io};

use crate::base::error::{Error, Result, why};
use crate::base::message::{Message, ToMessage, message};
use crate::base::parallel::Cancelled;
use crate::base::tool;

#[derive(Clone, Copy, PartialEq)]
pub struct Tool {
    /// The environment variable that names another program.
    pub variable: &'static str,
    /// The names to look for on the `PATH`, in order.
    pub defaults: &'static [&'static str],
    /// Arguments that make it print its own path, where a name may lead to a launcher or a stub.
    pub locating: Option<&'static [&'static str]>,
    pub version_flag: &'static str,
    /// The oldest version that its adapter has been run with.
    pub oldest: &'static [u32],
    /// Variables that it gets.
    pub environment: &'static [(&'static str, &'static str)],
    /// The user's variables that it does not get, since they make it run unlike the site's.
    pub withheld: &'static [&'static str],
}

/// Empty if the tool's answer held no number.
pub struct Version(Vec<u32>);

impl Tool {
    /// Its absolute path, so that it can run in any folder.
    pub fn find(self) -> Result<PathBuf> {
        let missing = || self.unusable(why(&io::ErrorKind::NotFound.into()));
        if let Some(name) = self.chosen() {
            return places(name.as_ref()).next().ok_or_else(missing);
        }

        let mut found = self.defaults.iter().flat_map(|name| places(name.as_ref())).peekable();
        let first = found.peek().cloned().ok_or_else(missing)?;
        // If none answers, the first gets to say what is wrong.
        Ok(found.find_map(|path| self.behind(path)).unwrap_or(first))
    }

    /// Prefers the one that was installed with `other`: an old `java` often leads the `PATH`.
    pub fn find_beside(self, other: &Path) -> Result<PathBuf> {
        let beside = other.with_file_name(format!("{}{EXE_SUFFIX}", self.defaults[0]));
        if self.chosen().is_none() && beside.is_file() { Ok(beside) } else { self.find() }
    }

    /// The version of the program at `path`, unless it is older than `oldest`.
    pub fn version(self, path: &Path, oldest: &[u32], cancelled: Cancelled) -> Result<Version> {
        let output = self.run(self.command(path).arg(self.version_flag), cancelled)?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if !output.status.success() {
            return Err(self.unusable(output.status.to_message().above(said.trim_end())));
        }

        let version = Version::within(&said);
        if version.0.is_empty() || *version.0 >= *oldest {
            return Ok(version);
        }
        let cause = message!(
            "`{name}` is too old: it is version {version}, and {oldest} or later is needed",
            "`{name}` 버전이 너무 낮습니다. 설치된 버전은 {version}, 필요한 버전은 {oldest} 이상입니다",
            name = self.name(),
            version,
            oldest = Version(oldest.into())
        );
        Err(Error::new(cause, self.upgrade()))
    }

    /// Starts a command for the program at `path`.
    pub fn command(self, path: &Path) -> Command {
        let mut command = Command::new(path);
        command.envs(self.environment.iter().copied());
        for variable in self.withheld {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(self, command: &mut Command, cancelled: Cancelled) -> Result<Output> {
        tool::run(command, cancelled).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Error::interrupted(),
            _ => self.unusable(why(&error)),
        })
    }

    pub fn unusable(self, why: Message) -> Error {
        let cause = message!(
            "cannot run `{name}`: {why}",
            "`{name}` 프로그램을 실행할 수 없습니다: {why}",
            name = self.name(),
            why
        );
        let fix = message!(
            "install it, or set {variable} to its path",
            "설치하거나 {variable} 환경 변수에 그 경로를 넣으세요",
            variable = self.variable
        );
        Error::new(cause, fix)
    }

    pub fn upgrade(self) -> Message {
        message!(
            "install a newer one, or set {variable} to the path of one",
            "새 버전을 설치하거나 {variable} 환경 변수에 새 버전의 경로를 넣으세요",
            variable = self.variable
        )
    }

    pub fn name(self) -> String {
        self.chosen().map_or(self.defaults[0].into(), |name| name.to_string_lossy().into())
    }

    fn chosen(self) -> Option<OsString> {
        env::var_os(self.variable).filter(|name| !name.is_empty())
    }

    /// The program that does the work for `path`. Its memory is the one to measure.
    fn behind(self, path: PathBuf) -> Option<PathBuf> {
        let Some(arguments) = self.locating else { return Some(path) };
        let output = tool::run(self.command(&path).args(arguments), &|| false).ok()?;
        let real = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim_end());
        (output.status.success() && real.is_absolute()).then_some(real)
    }
}

/// Each file that `name` may mean, in the order of the `PATH`.
fn places(name: &Path) -> impl Iterator<Item = PathBuf> {
    let mut folders = vec![PathBuf::new()];
    if name.components().count() == 1 {
        folders = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    }

    let mut suffixed = name.as_os_str().to_owned();
    suffixed.push(EXE_SUFFIX);
    folders.into_iter().filter_map(move |folder| {
        let file = [folder.join(&suffixed), folder.join(name)].into_iter().find(|it| it.is_file());
        path::absolute(file?).ok()
    })
}

impl Version {
    fn within(said: &str) -> Self {
        // A JVM first lists any options that a wrapper script gave it.
        let line = said.lines().find(|line| !line.contains("Picked up")).unwrap_or_default();
        let digits = line.trim_start_matches(|letter: char| !letter.is_ascii_digit());
        let end = digits.find(|letter: char| !letter.is_ascii_digit() && letter != '.');
        // Java 8 calls itself 1.8.
        let parts = digits[..end.unwrap_or(digits.len())].trim_start_matches("1.").split('.');
        Self(parts.map_while(|part| part.parse().ok()).collect())
    }

    pub fn major(&self) -> &[u32] {
        self.0.get(..1).unwrap_or_default()
    }
}

impl Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<String> = self.0.iter().map(u32::to_string).collect();
        if parts.is_empty() { f.write_str("?") } else { f.write_str(&parts.join(".")) }
    }
}
