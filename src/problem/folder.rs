//! A problem's folder, and the files in it that the user names.

use std::iter;
use std::path::{Component, Path, PathBuf};

use crate::base::error::{Error, Result, nearest, suggest};
use crate::base::files::{children, file_name};
use crate::base::message::{Message, message};
use crate::base::order;
use crate::base::source::Source;
use crate::base::text;
use crate::types::tokens;

pub const SOLUTION: &str = "solution";
pub const MINE: &str = "mine";
pub const GENERATOR: &str = "generate";
pub const REFERENCE: &str = "reference";
pub const BRUTE: &str = "brute";
pub const CHECKER: &str = "check";
pub const CASES: &str = "cases.toml";

/// A problem's folder.
#[derive(Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub path: PathBuf,
    /// The path that messages show.
    pub(super) label: String,
}

impl Folder {
    pub fn label(&self, file: &str) -> String {
        format!("{}/{file}", self.label)
    }

    /// The folder that its labels are relative to.
    pub fn root(&self) -> &Path {
        self.path.ancestors().nth(self.label.split('/').count()).unwrap_or(&self.path)
    }

    /// The name as it is typed in a shell.
    pub fn argument(&self) -> String {
        text::for_shell(&self.name)
    }

    pub fn read(&self, file: &str) -> Result<Source> {
        Source::open(&self.path.join(file), &self.label(file))
    }

    /// A `check.rs` with a `fn solution` is an approach like any other.
    pub fn has_checker(&self) -> bool {
        let is_approach =
            |source: Source| tokens::function(&tokens::code(source.body()), SOLUTION).is_some();
        self.has_rust(CHECKER) && !self.read("check.rs").is_ok_and(is_approach)
    }

    /// The name as the folder spells it, which for Hangul may be in separate letters.
    pub fn as_stored(&self, name: &str) -> String {
        let mut stored = [self.approaches(), self.rust_files("mistakes/")].concat().into_iter();
        stored.find(|it| text::composed(it) == text::composed(name)).unwrap_or(name.into())
    }

    pub fn has_code(&self, name: &str) -> bool {
        self.path.join(self.file_of(&self.as_stored(name))).exists()
    }

    pub fn has_rust(&self, name: &str) -> bool {
        self.path.join(format!("{name}.rs")).exists()
    }

    /// The file that a name stands for: `dfs.rs` for `dfs`, and `reference.py` for itself.
    pub fn file_of(&self, name: &str) -> String {
        let is_whole = !self.has_rust(name) && Path::new(name).extension().is_some();
        if is_whole { name.into() } else { format!("{name}.rs") }
    }

    /// The source of a name such as `dfs`, `mistakes/conway` or `reference.py`.
    pub fn code(&self, name: &str) -> Result<Source> {
        let name = &if name.is_ascii() { name.into() } else { self.as_stored(name) };
        let file = self.file_of(name);
        if stays_inside(name) && (name == SOLUTION || self.path.join(&file).exists()) {
            return self.read(&file);
        }

        // The names of the mistakes give away the traps, so they are offered only to who asks for one.
        let mut others = self.approaches();
        if name.starts_with("mistakes/") {
            others.extend(nearest(name, &self.rust_files("mistakes/")).map(String::from));
        }
        let files = children(&self.path).map(|path| file_name(&path));
        others.extend(files.filter(|it| it.starts_with(REFERENCE) && !it.ends_with(".rs")));
        let cause = message!("the problem has no such file", "문제 폴더에 그런 파일이 없습니다");
        let mut fix = suggest(name, &others);
        if others.is_empty() {
            fix = message!("create it", "파일을 만드세요");
        } else if !name.contains(['/', '.']) {
            fix = fix.above(self.how_to_start(name));
        }
        Err(Error::new(cause, fix).at(self.label(&file)))
    }

    pub fn how_to_start(&self, name: &str) -> Message {
        let command = format!("judge new {} -s {}", self.argument(), text::for_shell(name));
        message!("`{command}` starts it.", "`{command}` 명령으로 시작할 수 있습니다.", command)
    }

    /// Every complete solution outside `mistakes/`, with the main one first.
    pub fn approaches(&self) -> Vec<String> {
        let mut names = self.rust_files("");
        names.retain(|name| name != GENERATOR && (name != CHECKER || !self.has_checker()));
        order::sort_by_key(&mut names, |name| (name != SOLUTION, natural_key(name)));
        names
    }

    fn rust_files(&self, subfolder: &str) -> Vec<String> {
        let name =
            |path: PathBuf| Some(subfolder.to_owned() + file_name(&path).strip_suffix(".rs")?);
        children(&self.path.join(subfolder)).filter_map(name).collect()
    }
}

/// `dfs` for `dfs.rs` and `./dfs.rs`, with `/` between folders on every system.
pub fn rust_name(typed: &str) -> String {
    let name = typed.replace('\\', "/");
    name.trim_start_matches("./").trim_end_matches(".rs").into()
}

pub fn is_problem(folder: &Path) -> bool {
    folder.join(CASES).exists() || folder.join("solution.rs").exists()
}

pub(super) fn stays_inside(name: &str) -> bool {
    !name.is_empty()
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Sorts `p2` before `p10`, by padding every number.
pub(super) fn natural_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(iter::repeat_n(b'0', 40_usize.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    key
}
