//! Turns a user's file into a program: a copy, with a `main` that hands it to the driver.

pub mod cache;
pub mod rustc;
pub mod tool;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::base::error::{Error, Kind, Result};
use crate::base::parallel::Cancelled;
use crate::base::source::Source;
use crate::compile::cache::Build;
use crate::compile::rustc::Rustc;
use crate::driver::STACK_SIZE;
use crate::types::shape::{SUPPORTED, Shape};
use crate::types::signature::{Header, Signature};
use crate::types::tokens::{
    Token, {self},
};

macro_rules! driver_files {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../driver/", $name)))),+] };
}

const DRIVER: [(&str, &str); 7] =
    driver_files!("mod.rs" "frame.rs" "host.rs" "random.rs" "system.rs" "wasm.rs" "wire.rs");

/// The driver's name in a user's crate. Diagnostics that have it are about the appended `main`.
const DRIVER_NAME: &str = "__judge";
const TYPES: &str = "types.txt";
const ERRORS: &str = "errors.txt";

/// Without overflow checks, a type that is too narrow would give a silent wrong answer.
const COMMON_FLAGS: &str = "-Copt-level=3 -Coverflow-checks=on -Ccodegen-units=1";
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Flavor {
    Solution,
    /// With line tables, to find the user's line behind a panic inside std.
    Traced,
    Generator,
    Wasm,
}

impl Flavor {
    fn flags(self) -> String {
        match self {
            Self::Solution | Self::Generator => "-Cstrip=symbols".into(),
            Self::Traced => "-Cdebuginfo=line-tables-only".into(),
            // Node 16 reads the module only with compressed relocations.
            Self::Wasm => format!(
                "--target={WASM_TARGET} -Clto -Cpanic=abort -Cstrip=symbols \
                 -Clink-arg=--compress-relocations -Clink-arg=-zstack-size={STACK_SIZE}"
            ),
        }
    }
}

pub struct Program {
    pub path: PathBuf,
    pub flavor: Flavor,
    /// Those of the function that it serves, as the compiler names them, a line each.
    pub types: String,
    _build: Build,
}

pub struct Solution {
    pub source: Source,
    pub program: Program,
    pub signature: Signature,
    /// `signature.input()`, made once.
    pub input: Shape,
}

pub struct Compiler<'a> {
    pub rustc: Rustc<'a>,
    pub cache: PathBuf,
    /// Told a file's label when its compile starts.
    announce: Box<dyn Fn(&str) + Sync + 'a>,
}

/// One file on its way to a program.
#[derive(Clone, Copy)]
struct Unit<'a> {
    source: &'a Source,
    flavor: Flavor,
    /// The compiler's version, or a guess at it.
    version: &'a str,
}

impl<'a> Compiler<'a> {
    pub fn new(
        cache: PathBuf,
        announce: Box<dyn Fn(&str) + Sync + 'a>,
        cancelled: Cancelled<'a>,
    ) -> Result<Self> {
        Ok(Self { rustc: Rustc::find(cancelled)?, cache, announce })
    }

    pub fn solution(&self, source: Source) -> Result<Solution> {
        let program = self.program(&source, Flavor::Solution)?;
        let header = Header::find(source.body(), |name| name == "solution");
        match header.and_then(|header| Signature::new(&header.names, program.types.lines())) {
            Some(signature) => {
                Ok(Solution { input: signature.input(), source, program, signature })
            }
            None => Err(unsupported(&source, Flavor::Solution)),
        }
    }

    /// Starts with the last run's compiler version while the compiler is still being asked for
    /// its own. Nothing is used or kept unless the two agree.
    pub fn program(&self, source: &Source, flavor: Flavor) -> Result<Program> {
        let memo = self.cache.join("compiler.txt");
        if let Ok(guess) = fs::read_to_string(&memo) {
            let program = self.build(Unit { source, flavor, version: &guess });
            if self.rustc.version()? == guess {
                return program;
            }
        }
        let version = self.rustc.version()?;
        let program = self.build(Unit { source, flavor, version });
        // Without the memo, the next run only starts later.
        let _ = fs::write(memo, version);
        program
    }

    fn build(&self, unit: Unit) -> Result<Program> {
        let Unit { source, flavor, .. } = unit;
        let flags = format!("--edition=2021 --crate-name=main {COMMON_FLAGS} {}", flavor.flags());
        let text = with_main(source.body(), flavor);
        let executable =
            format!("main{}", if flavor == Flavor::Wasm { ".wasm" } else { EXE_SUFFIX });
        let slot = cache::digest((&source.label, flavor));
        let build = self.cached(&slot, (&text, &source.text, &flags), unit.version, |folder| {
            (self.announce)(&source.label);
            match self.link(folder, unit, &text, &flags) {
                Ok(()) if flavor == Flavor::Wasm => Ok(()),
                Ok(()) => rustc::write(&folder.join(TYPES), &types_of(&folder.join(&executable))?),
                Err(error) if error.kind == Kind::Rejected => rustc::write(
                    &folder.join(ERRORS),
                    &self.explain(folder, unit, error)?.to_string(),
                ),
                Err(error) => Err(error),
            }
        })?;
        if let Ok(errors) = fs::read_to_string(build.folder.join(ERRORS)) {
            return Err(Error::bare(Kind::Rejected, errors));
        }
        let types = fs::read_to_string(build.folder.join(TYPES)).unwrap_or_default();
        Ok(Program { path: build.folder.join(executable), flavor, types, _build: build })
    }

    fn cached(
        &self,
        slot: &str,
        content: impl Hash,
        version: &str,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Build> {
        let key = cache::digest((content, DRIVER, version));
        cache::get(&self.cache.join(slot), &key, self.rustc.cancelled, |folder| {
            make(folder)?;
            if self.rustc.version()? == version { Ok(()) } else { Err(Error::interrupted()) }
        })
    }

    fn link(&self, folder: &Path, unit: Unit, text: &str, flags: &str) -> Result<()> {
        let driver = self.driver(unit)?;
        // A solution cannot `use judge`, because it has to stand alone.
        let name = if unit.flavor == Flavor::Generator { "judge" } else { DRIVER_NAME };
        // Relative, so that it is text whatever the folders above the cache are called.
        let relative = driver.folder.strip_prefix(&self.cache).unwrap_or(&driver.folder);
        let library = format!("--extern={name}=../../{}/libjudge.rlib", relative.display());
        let flags: Vec<&str> = flags.split_whitespace().chain([&*library]).collect();
        self.rustc.compile(folder, &unit.source.label, text, &flags)
    }

    fn driver(&self, unit: Unit) -> Result<Build> {
        let mut flags = vec![
            "--edition=2024",
            "--crate-name=judge",
            "--crate-type=rlib",
            "-Copt-level=3",
            "-Clto=off",
        ];
        let is_wasm = unit.flavor == Flavor::Wasm;
        flags.extend(if is_wasm { &["--target", WASM_TARGET][..] } else { &[] });
        self.cached(
            if is_wasm { "driver-wasm" } else { "driver" },
            &flags,
            unit.version,
            |folder| {
                let [(root, text), modules @ ..] = DRIVER;
                modules
                    .iter()
                    .try_for_each(|(name, text)| rustc::write(&folder.join(name), text))?;
                self.rustc.compile(folder, root, text, &flags).map_err(|error| match error.kind {
                    Kind::Rejected => {
                        let cause = format!("cannot build the judge's driver\n{error}");
                        Error::new(cause, "use Rust 1.89 or later: `rustup update`")
                    }
                    _ => error,
                })
            },
        )
    }

    /// Errors that show nothing of the appended `main`: those of the file alone, if it has any.
    fn explain(&self, folder: &Path, unit: Unit, error: Error) -> Result<Error> {
        let Unit { source, flavor, .. } = unit;
        let flags = "--edition=2021 --crate-name=main --crate-type=lib --emit=metadata -Adead_code";
        match self.link(folder, unit, source.body(), flags) {
            Err(alone) if alone.kind == Kind::Rejected && flavor != Flavor::Wasm => Ok(alone),
            Err(other) if other.kind != Kind::Rejected => Err(other),
            _ if error.cause.contains(DRIVER_NAME) => Ok(unsupported(source, flavor)),
            _ => Ok(error),
        }
    }
}

/// Every line and column stays where it was: a `main` of the user's own becomes `_ain`.
fn with_main(source: &str, flavor: Flavor) -> String {
    let (mut text, tokens, mut keep_alive) = (source.to_owned(), tokens::code(source), "");
    for (at, name) in tokens.iter().enumerate().filter(|(_, token)| token.text == "main") {
        if tokens.get(at + 1).is_some_and(|next| next.text == "(") {
            text.replace_range(name.offset..name.end(), "_ain");
            // What it calls must not become dead code. With an attribute, it may be cfg'd out.
            if name.depth == 0 && tokens[at.saturating_sub(3)..at].iter().all(|it| it.text != "]") {
                keep_alive = "let _ = _ain;";
            }
        }
    }
    let serve = match flavor {
        Flavor::Generator => "judge::serve_generator(generate)".into(),
        _ => format!("{DRIVER_NAME}::serve_solution(solution)"),
    };
    // A doc comment or an attribute left dangling is an error, and must not land on our `main`.
    let counts = |token: &&Token| token.kind != tokens::Kind::Comment || token.is_outer_doc();
    let last = tokens::all(source).iter().rfind(counts).map(|token| token.text);
    let stop = if matches!(last, Some("}" | ";")) { "" } else { ";" };
    format!("{text}\n{stop} fn main() {{ {keep_alive} ::{serve} }} // {DRIVER_NAME}\n")
}

fn types_of(executable: &Path) -> Result<String> {
    let output = Command::new(executable).arg("--types").output();
    match output {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => Err(cannot_start(executable, output.status)),
        Err(error) => Err(cannot_start(executable, error)),
    }
}

pub fn cannot_start(executable: &Path, why: impl std::fmt::Display) -> Error {
    let fix = "check that programs may run from this folder, and that the machine has free memory";
    Error::new(format!("cannot start the compiled program: {why}"), fix).at(executable.display())
}

fn unsupported(source: &Source, flavor: Flavor) -> Error {
    let (name, fix) = match flavor {
        Flavor::Generator => (
            "generate",
            "write `pub fn generate(random: &mut Random) -> (A, B)`, which returns the arguments \
             of `solution` as owned values",
        ),
        _ => ("solution", SUPPORTED),
    };
    let tokens = tokens::code(&source.text);
    let is_header =
        |pair: &&[Token]| (pair[0].text, pair[1].text, pair[0].depth) == ("fn", name, 0);
    let (cause, offset) = match tokens.windows(2).find(is_header) {
        Some(pair) => (format!("the signature of `{name}` is not supported"), pair[0].offset),
        None => (format!("the file has no `fn {name}` at its top level"), 0),
    };
    Error::new(cause, fix).at(source.place(offset)).of_kind(Kind::Rejected)
}
