//! Finds `problems/`, and the folders that the user names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::catalogue;
use super::folder::{Folder, is_problem, natural_key, stays_inside};
use crate::base::error::{Error, Result, suggest, why};
use crate::base::files::{children, file_name};
use crate::base::message::message;
use crate::base::{order, text};

pub struct Workspace {
    /// The folder that holds `problems/`, or the current one if none does.
    pub root: PathBuf,
    current: PathBuf,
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
