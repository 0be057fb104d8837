//! Builds one Rust file, and the driver that it is linked to.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::cache::{self, Build, Reuse};
use super::compiler::Compiler;
use super::entry::{self, DRIVER_NAME};
use super::program::{Flavor, Origin, Program};
use super::rejection;
use super::rustc::{self, Diagnostics, WASM_TARGET};
use crate::base::error::{Result, why};
use crate::base::files;
use crate::base::files::file_name;
use crate::base::message::ToMessage;
use crate::base::source::Source;
use crate::base::tool::{self, cannot_start};
use crate::driver::STACK_SIZE;
use crate::languages::workshop::Form;
use crate::problem::Rules;
use crate::types::tokens;

macro_rules! driver_files {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../driver/", $name)))),+] };
}

/// The driver's source, with its root first.
pub const DRIVER: &[(&str, &str)] = &driver_files!(
    "mod.rs" "frame.rs" "host.rs" "wasm.rs" "whole.rs" "wire.rs"
    "system/mod.rs" "system/threads.rs" "system/unix.rs" "system/windows.rs"
    "random/mod.rs" "random/graphs.rs" "random/grids.rs" "random/numbers.rs" "random/plan.rs"
    "random/retries.rs" "random/starving.rs" "random/text.rs"
);

/// What a build holds besides its program. None of it is in the judge's words, whose language
/// may be another next time.
const TYPES: &str = "types.txt";
const ERRORS: &str = "errors.txt";
const WARNINGS: &str = "warnings.txt";

/// The second is only for a file that the first rejects.
const EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];

/// One file on its way to a program.
pub struct Unit<'a> {
    pub compiler: &'a Compiler<'a>,
    pub source: &'a Source,
    pub flavor: Flavor,
    pub rules: Rules,
}

impl Unit<'_> {
    pub fn build(&self) -> Result<Program> {
        let slot = cache::digest((&self.source.label, self.flavor));
        let text = entry::with_main(self.source.body(), self.flavor, self.form(), None);
        let flags = self.flags();
        // No key could cover the other files that such a source makes the compiler read. A bundle's
        // text has the digests of its files, so its key does.
        let is_alone = tokens::reaching_outside(&tokens::code(self.source.body())).is_none();
        let reuse = if is_alone || self.flavor == Flavor::Generators {
            Reuse::Allowed
        } else {
            Reuse::Never
        };

        let build = self.cached(&slot, (&text, &self.source.text, &flags), reuse, |folder| {
            (self.compiler.announce)(&self.source.label);
            match self.link(folder, &text, &flags)? {
                Diagnostics::Errors(errors) => files::write(&folder.join(ERRORS), errors),
                Diagnostics::Warnings(warnings) => {
                    files::write(&folder.join(WARNINGS), users_warnings(&warnings))?;
                    self.record_types(folder)
                }
            }
        })?;

        let read = |name| fs::read_to_string(build.folder.join(name));
        if let Ok(errors) = read(ERRORS) {
            return Err(rejection::explain(self.source, self.flavor, &errors));
        }
        Ok(Program {
            path: self.executable(&build.folder),
            arguments: if self.flavor == Flavor::Traced {
                vec!["--trace".into()]
            } else {
                Vec::new()
            },
            types: read(TYPES).unwrap_or_default(),
            warnings: read(WARNINGS).unwrap_or_default(),
            origin: Origin::Rust { label: self.source.label.clone() },
            form: self.form(),
            dialect: None,
            builds: vec![build],
        })
    }

    /// An unoptimised program in `folder` that runs on `input` by itself. Its debug information
    /// names the file where it really is, under `root`.
    pub fn build_for_debugger(&self, folder: &Path, root: &Path, input: &[u8]) -> Result<PathBuf> {
        let source = entry::with_last_line_kept(self.source.body());
        let text = entry::with_main(&source, self.flavor, self.form(), Some(input));
        let real = fs::canonicalize(folder).ok().filter(|_| cfg!(unix)).unwrap_or(folder.into());
        let remap = format!("--remap-path-prefix={}={}", real.display(), root.display());

        match self.link(folder, &text, &["-g".into(), self.overflow_flag(), remap])?.errors() {
            Some(errors) => Err(rejection::explain(self.source, self.flavor, &errors)),
            None => Ok(self.executable(folder)),
        }
    }

    /// Builds the program in the first edition that takes the file. If none does, the errors are
    /// those of the file alone, which show nothing of the appended `main`.
    fn link(&self, folder: &Path, text: &str, flags: &[String]) -> Result<Diagnostics> {
        let flags: Vec<&str> = flags.iter().map(String::as_str).collect();
        let mut rejections = Vec::new();
        for edition in EDITIONS {
            let errors = match self.link_in(folder, text, &[&flags[..], &[edition]].concat())? {
                // Data that is too large is so in each edition, and takes seconds to compile.
                Diagnostics::Errors(errors) if !rustc::has_too_much_static_data(&errors) => errors,
                settled => return Ok(settled),
            };

            let check = [edition, "--crate-type=lib", "--emit=metadata", "-Awarnings"];
            let alone = self.compile(folder, &self.source.label, self.source.body(), &check)?;
            rejections.push(alone.errors().unwrap_or(errors));
        }

        let count =
            |errors: &String| errors.lines().filter(|line| line.starts_with("error")).count();
        Ok(Diagnostics::Errors(rejections.into_iter().min_by_key(count).unwrap_or_default()))
    }

    fn link_in(&self, folder: &Path, text: &str, flags: &[&str]) -> Result<Diagnostics> {
        let label = &self.source.label;
        let output = format!("-o{}", file_name(&self.executable(folder)));
        if !entry::needs_launcher(self.source.body()) {
            return self.compile(folder, label, text, &[flags, &[&output]].concat());
        }

        let library: Vec<&str> = flags.iter().copied().filter(|&flag| flag != "-Clto").collect();
        let built = self.compile(
            folder,
            label,
            text,
            &[&library[..], &["--crate-type=rlib", "-olibuser.rlib"]].concat(),
        )?;
        if matches!(built, Diagnostics::Warnings(_)) {
            let linking = [flags, &["--extern=user=libuser.rlib", &output]].concat();
            if let Diagnostics::Errors(errors) =
                self.compile(folder, "launcher.rs", entry::LAUNCHER, &linking)?
            {
                return Ok(Diagnostics::Errors(errors));
            }
        }
        Ok(built)
    }

    fn form(&self) -> Form {
        entry::form(self.source.body(), self.rules)
    }

    fn flags(&self) -> Vec<String> {
        // Two units share the compile between two cores, and a solution runs nearly as fast.
        let native = "-Copt-level=3 -Ccodegen-units=2 -Clto=off";
        let own = match self.flavor {
            // Most of its time is spent in the driver, which is fully optimised.
            Flavor::Generator | Flavor::Generators => {
                "-Copt-level=1 -Ccodegen-units=1 -Cstrip=symbols".into()
            }
            Flavor::Traced => format!("{native} -Cdebuginfo=line-tables-only"),
            // Node 16 reads the module only with compressed relocations.
            Flavor::Wasm => format!(
                "--target={WASM_TARGET} -Copt-level=3 -Ccodegen-units=1 -Clto -Cpanic=abort \
                 -Cstrip=symbols -Clink-arg=--compress-relocations -Clink-arg=-zstack-size={STACK_SIZE}"
            ),
            _ => format!("{native} -Cstrip=symbols"),
        };
        let all = format!("{} {own}", self.overflow_flag());
        all.split_whitespace().map(String::from).collect()
    }

    fn overflow_flag(&self) -> String {
        format!("-Coverflow-checks={}", if self.rules.overflow_checks { "on" } else { "off" })
    }

    fn executable(&self, folder: &Path) -> PathBuf {
        let suffix = if self.flavor == Flavor::Wasm { ".wasm" } else { EXE_SUFFIX };
        folder.join(format!("main{suffix}"))
    }

    /// The program knows its types from the compiler, aliases resolved.
    fn record_types(&self, folder: &Path) -> Result<()> {
        if self.flavor == Flavor::Wasm || self.form() == Form::Whole {
            return Ok(());
        }
        let executable = self.executable(folder);
        match tool::run(Command::new(&executable).arg("--types"), &|| false) {
            Ok(output) if output.status.success() => {
                files::write(&folder.join(TYPES), output.stdout)
            }
            Ok(output) => Err(cannot_start(&executable, output.status.to_message())),
            Err(error) => Err(cannot_start(&executable, why(&error))),
        }
    }

    fn compile(
        &self,
        folder: &Path,
        label: &str,
        text: &str,
        flags: &[&str],
    ) -> Result<Diagnostics> {
        let driver = self.driver()?;
        // A solution cannot `use judge`, because it has to stand alone.
        let is_generator = matches!(self.flavor, Flavor::Generator | Flavor::Generators);
        let name = if is_generator { "judge" } else { DRIVER_NAME };
        // Relative, so that it is text whatever the folders above the cache are called.
        let relative = driver.folder.strip_prefix(&self.compiler.cache).unwrap_or(&driver.folder);
        let library = format!("--extern={name}=../../{}/libjudge.rlib", relative.display());
        let search = format!("-Ldependency=../../{}", relative.display());

        let crate_name =
            if label == self.source.label { "--crate-name=main" } else { "--crate-name=launcher" };
        self.compiler.rustc.compile(
            folder,
            label,
            text,
            &[flags, &[crate_name, &library, &search]].concat(),
        )
    }

    fn driver(&self) -> Result<Build> {
        let common = "--edition=2024 --crate-name=judge --crate-type=rlib -Copt-level=3 -Clto=off";
        let mut flags: Vec<&str> = common.split(' ').collect();
        let mut slot = "driver";
        if self.flavor == Flavor::Wasm {
            flags.extend(["--target", WASM_TARGET]);
            slot = "driver-wasm";
        } else {
            flags.push("-Cembed-bitcode=no");
        }

        self.cached(slot, &flags, Reuse::Allowed, |folder| {
            let (root, text) = DRIVER[0];
            for (name, text) in &DRIVER[1..] {
                files::write(&folder.join(name), text)?;
            }
            match self.compiler.rustc.compile(folder, root, text, &flags)?.errors() {
                Some(errors) => Err(rustc::broken(&errors)),
                None => Ok(()),
            }
        })
    }

    fn cached(
        &self,
        slot: &str,
        content: impl Hash,
        reuse: Reuse,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Build> {
        let key = cache::digest((content, DRIVER, &self.compiler.rustc.version));
        cache::get(&self.compiler.cache.join(slot), &key, self.compiler.cancelled, |folder| {
            make(folder).map(|()| reuse)
        })
    }
}

/// Without any about our `main`, and without the count at the end.
fn users_warnings(said: &str) -> String {
    let reports = said
        .split("\n\n")
        .filter(|report| report.contains("--> ") && !report.contains(DRIVER_NAME));
    reports.collect::<Vec<_>>().join("\n\n")
}
