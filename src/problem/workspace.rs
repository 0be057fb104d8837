//! Finds `problems/`, and the folders and files that the user names.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, iter};

use super::catalogue;
use crate::base::error::{Error, Result, nearest, suggest, why};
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

pub struct Workspace {
    /// The folder that holds `problems/`, or the current one if none does.
    pub root: PathBuf,
    current: PathBuf,
}

/// A problem's folder.
#[derive(Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub path: PathBuf,
    /// The path that messages show.
    label: String,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let current = env::current_dir().map_err(|error| {
            let why = why(&error);
            let cause = message!(
                "cannot read the current folder: {why}",
                "현재 폴더를 읽을 수 없습니다: {why}",
                why
            );
            Error::new(cause, message!("change to another", "다른 폴더로 이동하세요"))
        })?;
        let root = current.ancestors().find(|folder| folder.join("problems").is_dir());
        Ok(Self { root: root.unwrap_or(&current).into(), current })
    }

    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("judge")
    }

    /// The folder of this name in `problems/`, whether it exists or not.
    pub fn folder(&self, name: &str) -> Folder {
        let path = self.root.join("problems").join(name);
        Folder { name: name.into(), path, label: format!("problems/{name}") }
    }

    /// The named problems. With no names: the one that the user is in, else all.
    pub fn select(&self, names: &[String]) -> Result<Vec<Folder>> {
        if !names.is_empty() {
            return names.iter().map(|name| self.named(name)).collect();
        }
        match self.here() {
            Some(folder) => Ok(vec![folder]),
            None => self.all(),
        }
    }

    /// The problem for a command that takes just one.
    pub fn one(&self, names: &[String]) -> Result<Folder> {
        match &self.select(names)?[..] {
            [only] => Ok(only.clone()),
            several => {
                let name = &several[0].name;
                let cause =
                    message!("this command takes one problem", "이 명령은 문제를 하나만 받습니다");
                let fix =
                    message!("name one, such as `{name}`", "`{name}`처럼 하나를 지정하세요", name);
                Err(Error::new(cause, fix))
            }
        }
    }

    pub fn all(&self) -> Result<Vec<Folder>> {
        let mut folders: Vec<Folder> = children(&self.root.join("problems"))
            .filter(|path| is_problem(path))
            .map(|path| Folder { path: path.clone(), ..self.folder(&file_name(&path)) })
            .collect();
        order::sort_by_key(&mut folders, |folder| (natural_key(&folder.name), folder.name.clone()));
        if folders.is_empty() {
            let cause = message!(
                "found no problems/ folder with a problem in it, here or above",
                "현재 폴더와 상위 폴더에 문제가 든 problems/ 폴더가 없습니다"
            );
            let fix = message!(
                "change to the folder that has problems/, or start one with `judge new NAME`",
                "problems/ 폴더가 있는 곳으로 이동하거나 `judge new 이름` 명령으로 새로 만드세요"
            );
            return Err(Error::new(cause, fix).at(self.current.display()));
        }
        Ok(folders)
    }

    fn named(&self, name: &str) -> Result<Folder> {
        self.at_path(name).map_or_else(|| self.with_part_of_name(name), Ok)
    }

    /// The problem that this names, unless it is only a part of a folder's name.
    pub fn fully_named(&self, name: &str) -> Result<Option<Folder>> {
        match self.at_path(name) {
            None => catalogue::find(name, &self.all().unwrap_or_default()),
            found => Ok(found),
        }
    }

    fn at_path(&self, name: &str) -> Option<Folder> {
        let exact = self.folder(name.trim_end_matches(['/', '\\']));
        let is_one_name = !exact.name.contains(['/', '\\']) && stays_inside(&exact.name);
        if is_one_name && exact.path.is_dir() {
            return Some(exact);
        }
        self.containing(&fs::canonicalize(name).ok()?)
    }

    fn with_part_of_name(&self, name: &str) -> Result<Folder> {
        let all = self.all()?;
        let names: Vec<&str> = all.iter().map(|folder| folder.name.as_str()).collect();
        let mut matching = names.clone();
        let typed =
            text::composed(name.trim_end_matches(['/', '\\']).trim_start_matches("problems/"));
        matching
            .retain(|known| text::composed(known).to_lowercase().contains(&typed.to_lowercase()));
        if let Some(&whole) = matching.iter().find(|known| text::composed(known) == typed) {
            matching = vec![whole];
        }

        match matching[..] {
            [only] => Ok(self.folder(only)),
            [] => catalogue::find(name, &all)?.ok_or_else(|| {
                let cause =
                    message!("no problem is named `{name}`", "`{name}` 문제가 없습니다", name);
                Error::new(cause, suggest(name, &names))
            }),
            _ => Err(catalogue::ambiguous(name, &matching)),
        }
    }

    /// The problem that the user is in.
    pub fn here(&self) -> Option<Folder> {
        self.containing(&self.current)
    }

    /// The problem that `path` is, or is in.
    fn containing(&self, path: &Path) -> Option<Folder> {
        let is_candidate =
            |folder: &&Path| *folder != self.root || !folder.join("problems").is_dir();
        let path = path.ancestors().take_while(is_candidate).find(|folder| is_problem(folder))?;
        let name = file_name(path);
        let listed = self.folder(&name);
        if fs::canonicalize(&listed.path).ok() == fs::canonicalize(path).ok() {
            return Some(listed);
        }
        Some(Folder { label: name.clone(), name, path: path.into() })
    }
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

fn stays_inside(name: &str) -> bool {
    !name.is_empty()
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Sorts `p2` before `p10`, by padding every number.
fn natural_key(name: &str) -> Vec<u8> {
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
