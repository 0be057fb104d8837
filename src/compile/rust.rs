//! Builds one Rust file, and the driver that it is linked to.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Compiler;
use super::cache::{self, Build, Reuse};
use super::entry::{self, DRIVER_NAME};
use super::program::{Flavor, Origin, Program, cannot_start};
use super::rustc::WASM_TARGET;
use crate::base::error::{Error, Kind, Result, why};
use crate::base::files;
use crate::base::message::{ToMessage, message};
use crate::base::source::Source;
use crate::compile::rustc::Diagnostics;
use crate::driver::STACK_SIZE;

macro_rules! driver_files {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../driver/", $name)))),+] };
}

const DRIVER: [(&str, &str); 7] =
    driver_files!("mod.rs" "frame.rs" "host.rs" "random.rs" "system.rs" "wasm.rs" "wire.rs");

/// What a build holds besides its program. None of it is in the judge's words, whose language
/// may be another next time.
const TYPES: &str = "types.txt";
const ERRORS: &str = "errors.txt";

/// One file on its way to a program.
pub struct Unit<'a> {
    pub compiler: &'a Compiler<'a>,
    pub source: &'a Source,
    pub flavor: Flavor,
    /// The compiler's version, or a guess at it.
    pub version: &'a str,
}

impl Unit<'_> {
    pub fn build(&self) -> Result<Program> {
        let slot = cache::digest((&self.source.label, self.flavor));
        let text = entry::with_main(self.source.body(), self.flavor);
        let content = (&text, &self.source.text, self.flags());
        let build = self.cached(&slot, content, |folder| self.make(folder, &text))?;

        if let Ok(errors) = fs::read_to_string(build.folder.join(ERRORS)) {
            return Err(self.rejection(&errors));
        }
        let types = fs::read_to_string(build.folder.join(TYPES)).unwrap_or_default();
        Ok(Program {
            path: self.executable(&build.folder),
            arguments: if self.flavor == Flavor::Traced {
                vec!["--trace".into()]
            } else {
                Vec::new()
            },
            types,
            origin: Origin::Rust { label: self.source.label.clone() },
            dialect: None,
            _build: build,
        })
    }

    fn make(&self, folder: &Path, text: &str) -> Result<()> {
        (self.compiler.announce)(&self.source.label);
        let Some(errors) = self.compile(folder, text, &self.flags())?.errors() else {
            return self.record_types(folder);
        };

        // The errors of the file alone, if it has any, show nothing of the appended `main`.
        let flags = "--crate-type=lib --emit=metadata -Adead_code";
        let alone = match self.flavor {
            Flavor::Wasm => None,
            _ => self.compile(folder, self.source.body(), flags)?.errors(),
        };
        files::write(&folder.join(ERRORS), alone.unwrap_or(errors))
    }

    fn rejection(&self, errors: &str) -> Error {
        if errors.contains(DRIVER_NAME) {
            return entry::unsupported(self.source, self.flavor);
        }
        Error::bare(Kind::Rejected, errors.trim_end().to_message())
    }

    fn flags(&self) -> String {
        let own = match self.flavor {
            Flavor::Solution | Flavor::Generator => "-Cstrip=symbols".into(),
            Flavor::Traced => "-Cdebuginfo=line-tables-only".into(),
            // Node 16 reads the module only with compressed relocations.
            Flavor::Wasm => format!(
                "--target={WASM_TARGET} -Clto -Cpanic=abort -Cstrip=symbols \
                 -Clink-arg=--compress-relocations -Clink-arg=-zstack-size={STACK_SIZE}"
            ),
        };
        // Without overflow checks, a type that is too narrow would give a silent wrong answer.
        format!("-Copt-level=3 -Coverflow-checks=on -Ccodegen-units=1 {own}")
    }

    fn executable(&self, folder: &Path) -> PathBuf {
        let suffix = if self.flavor == Flavor::Wasm { ".wasm" } else { EXE_SUFFIX };
        folder.join(format!("main{suffix}"))
    }

    /// The program knows its types from the compiler, aliases resolved.
    fn record_types(&self, folder: &Path) -> Result<()> {
        if self.flavor == Flavor::Wasm {
            return Ok(());
        }
        let executable = self.executable(folder);
        match Command::new(&executable).arg("--types").output() {
            Ok(output) if output.status.success() => {
                files::write(&folder.join(TYPES), output.stdout)
            }
            Ok(output) => Err(cannot_start(&executable, output.status.to_message())),
            Err(error) => Err(cannot_start(&executable, why(&error))),
        }
    }

    fn compile(&self, folder: &Path, text: &str, flags: &str) -> Result<Diagnostics> {
        let driver = self.driver()?;
        // A solution cannot `use judge`, because it has to stand alone.
        let name = if self.flavor == Flavor::Generator { "judge" } else { DRIVER_NAME };
        // Relative, so that it is text whatever the folders above the cache are called.
        let relative = driver.folder.strip_prefix(&self.compiler.cache).unwrap_or(&driver.folder);
        let library = format!("--extern={name}=../../{}/libjudge.rlib", relative.display());

        let mut all = vec!["--edition=2021", "--crate-name=main", "-Awarnings", &library];
        all.extend(flags.split_whitespace());
        self.compiler.rustc.compile(folder, &self.source.label, text, &all)
    }

    fn driver(&self) -> Result<Build> {
        let common = "--edition=2024 --crate-name=judge --crate-type=rlib -Copt-level=3 -Clto=off";
        let mut flags: Vec<&str> = common.split(' ').collect();
        let mut slot = "driver";
        if self.flavor == Flavor::Wasm {
            flags.extend(["--target", WASM_TARGET]);
            slot = "driver-wasm";
        }

        self.cached(slot, &flags, |folder| {
            let [(root, text), modules @ ..] = DRIVER;
            for (name, text) in modules {
                files::write(&folder.join(name), text)?;
            }
            match self.compiler.rustc.compile(folder, root, text, &flags)?.errors() {
                Some(errors) => Err(too_old(&errors)),
                None => Ok(()),
            }
        })
    }

    fn cached(
        &self,
        slot: &str,
        content: impl Hash,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Build> {
        let key = cache::digest((content, DRIVER, self.version));
        cache::get(&self.compiler.cache.join(slot), &key, self.compiler.cancelled, |folder| {
            make(folder)?;
            let is_key_true = self.compiler.rustc.version()? == self.version;
            Ok(if is_key_true { Reuse::Allowed } else { Reuse::Never })
        })
    }
}

fn too_old(errors: &str) -> Error {
    let cause =
        message!("cannot build the judge's driver", "채점기의 드라이버를 빌드할 수 없습니다");
    let fix = message!(
        "use Rust 1.89 or later: `rustup update`",
        "Rust 1.89 이상을 쓰세요: `rustup update`"
    );
    Error::new(cause.above(errors.trim_end()), fix)
}
