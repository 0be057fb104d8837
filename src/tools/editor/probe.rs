//! Asks the compiler which files can be modules of the editor's project, and remembers its answers.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, io};

/// A record is one of these words, or the file's errors.
const FITS: &str = "fits";
const APART: &str = "apart";
/// Two modules that have one of these may clash, though each compiles.
const CRATE_WIDE: [&str; 3] = ["macro_export", "no_mangle", "global_allocator"];

pub enum Standing {
    Fits,
    /// The judge compiles it, but only as a crate of its own, or only in the other edition.
    Apart,
    /// With its errors, a line each.
    Rejected(String),
}

struct File {
    path: PathBuf,
    may_clash: bool,
    /// Where the answer for its present text is kept.
    record: PathBuf,
}

pub struct Probe<'a> {
    problems: &'a Path,
    output: &'a Path,
    edition: &'static str,
}

impl<'a> Probe<'a> {
    pub fn new(problems: &'a Path, output: &'a Path) -> io::Result<Self> {
        let is_2024 = fs::read_to_string(problems.join("Cargo.toml"))?.contains("\"2024\"");
        Ok(Self { problems, output, edition: if is_2024 { "2024" } else { "2021" } })
    }

    /// Only the files that have changed are compiled.
    pub fn standings(&self, paths: Vec<PathBuf>) -> io::Result<Vec<(PathBuf, Standing)>> {
        let files: Vec<File> = paths.into_iter().map(|path| self.file(path)).collect();
        let changed: Vec<&File> = files.iter().filter(|file| !file.record.exists()).collect();
        if changed.iter().any(|file| file.path.ends_with("generate.rs")) {
            self.build_random()?;
        }
        self.sort_out(&changed)?;

        let standing = |file: File| match &*fs::read_to_string(file.record)? {
            FITS => Ok((file.path, Standing::Fits)),
            APART => Ok((file.path, Standing::Apart)),
            errors => Ok((file.path, Standing::Rejected(errors.into()))),
        };
        files.into_iter().map(standing).collect()
    }

    fn file(&self, path: PathBuf) -> File {
        let text = fs::read(&path).unwrap_or_default();
        let mut hasher = DefaultHasher::new();
        (&path, &text).hash(&mut hasher);
        let may_clash = CRATE_WIDE.iter().any(|it| String::from_utf8_lossy(&text).contains(it));
        File { path, may_clash, record: self.output.join(format!("{:016x}.txt", hasher.finish())) }
    }

    /// All at once and then by halves, since a compile for each of a thousand files takes a minute.
    fn sort_out(&self, files: &[&File]) -> io::Result<()> {
        if files.is_empty() || !files.iter().any(|it| it.may_clash) && self.are_modules(files)? {
            return files.iter().try_for_each(|file| fs::write(&file.record, FITS));
        }
        if let [file] = files {
            return fs::write(&file.record, self.errors_alone(&file.path)?.unwrap_or(APART.into()));
        }
        let (first, second) = files.split_at(files.len() / 2);
        self.sort_out(first).and_then(|()| self.sort_out(second))
    }

    fn are_modules(&self, files: &[&File]) -> io::Result<bool> {
        let mut root = String::from("#![allow(dead_code, static_mut_refs)]\n");
        for (index, file) in files.iter().enumerate() {
            root += &format!("#[path = {:?}] mod file_{index};\n", self.problems.join(&file.path));
        }
        let path = self.output.join("modules.rs");
        fs::write(&path, root)?;
        Ok(self.check(&path, self.edition, &["--test"])?.status.success())
    }

    /// As the judge compiles it: in either edition, and else with the errors of the nearer one.
    fn errors_alone(&self, file: &Path) -> io::Result<Option<String>> {
        let mut rejections = Vec::new();
        for edition in ["2021", "2024"] {
            let output = self.check(file, edition, &["--crate-type=lib", "--crate-name=main"])?;
            if output.status.success() {
                return Ok(None);
            }
            rejections.push(String::from_utf8_lossy(&output.stderr).into_owned());
        }
        Ok(rejections.into_iter().min_by_key(|errors| errors.lines().count()))
    }

    /// `judge::Random`, from the project's copy or else from the judge's own source.
    fn build_random(&self) -> io::Result<()> {
        let has_copy = self.problems.join(".editor/random").exists();
        let driver = self.problems.join(if has_copy { ".editor" } else { "../src/driver" });
        let (random, wire) = (driver.join("random/mod.rs"), driver.join("wire.rs"));
        let root = format!(
            "#[path = {random:?}] mod random; #[path = {wire:?}] mod wire; pub use random::Random;"
        );
        let path = self.output.join("judge.rs");
        fs::write(&path, root)?;
        self.check(&path, "2024", &["--crate-type=lib"]).map(drop)
    }

    fn check(&self, file: &Path, edition: &str, flags: &[&str]) -> io::Result<Output> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--emit=metadata", "--error-format=short", "-Awarnings", "--edition", edition]);
        rustc.arg("--out-dir").arg(self.output).arg("-L").arg(self.output).arg("--extern=judge");
        rustc.args(flags).arg("--").arg(file).output()
    }
}
