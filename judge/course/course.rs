//! The course as its folders tell it. No list of problems is kept by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::cases::Cases;
use super::judge::known;
use super::markdown::{self, Language};
use super::{Judge, Result, Words, ladder, words};
use crate::support::json::Json;

pub const STUDY: &str = "judge/docs/study";
/// Tags that gather several sets, and so have no table of their own.
const FAMILIES: [&str; 3] = ["kit", "kakao", "pccp"];
const EXAMS: [&str; 2] = ["kakao", "pccp"];

pub struct Course<'a> {
    pub judge: &'a Judge,
    pub problems: Vec<Problem>,
    /// Each technique's study page, without its extension.
    pub techniques: BTreeMap<String, String>,
}

impl<'a> Course<'a> {
    pub fn read(judge: &'a Judge) -> Result<Self> {
        let folder = judge.root.join("problems");
        if !folder.is_dir() {
            return Err(words!(
                "there is no problems/ here. Run this at the top of the repository",
                "여기에는 problems/ 폴더가 없습니다. 저장소 최상위에서 실행하세요"
            ));
        }
        let entries = judge.entries(&["--list"])?;
        let problems = entries.iter().filter_map(|entry| Problem::read(&folder, entry)).collect();

        let mut techniques = BTreeMap::new();
        let study = judge.root.join(STUDY);
        for file in files_under(&study) {
            if let Some(page) = file.strip_suffix(".md").filter(|it| !it.ends_with(".ko")) {
                let named = ladder::techniques(&read(&study.join(&file))?);
                techniques.extend(named.into_iter().map(|technique| (technique, page.into())));
            }
        }
        Ok(Self { judge, problems, techniques })
    }

    pub fn problem(&self, name: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.name == name)
    }

    /// The named problems, or else all.
    pub fn select(&self, names: &[&str]) -> Result<Vec<&Problem>> {
        if names.is_empty() {
            return Ok(self.problems.iter().collect());
        }
        let named = |name: &&str| {
            let name = name.trim_start_matches("problems/").trim_end_matches('/');
            self.problem(name).ok_or(words!(
                "`{name}` is no course problem: that takes `reference = \"solution\"` in \
                 problems/{name}/cases.toml",
                "코스 문제가 아닙니다: `{name}`. problems/{name}/cases.toml에 \
                 `reference = \"solution\"` 줄이 있어야 합니다"
            ))
        };
        names.iter().map(named).collect()
    }

    /// The course's problems that `--tag` picks, in the judge's own order.
    pub fn set(&self, tag: &str) -> Result<Vec<&Problem>> {
        // The judge refuses a tag that picks nothing.
        if !self.problems.iter().any(|problem| problem.is_in(tag)) {
            return Ok(Vec::new());
        }
        let entries = self.judge.entries(&["--list", "--tag", tag])?;
        Ok(entries.iter().filter_map(|entry| self.problem(entry["name"].text())).collect())
    }
}

pub struct Problem {
    pub name: String,
    pub path: PathBuf,
    pub title: Option<String>,
    pub level: Option<String>,
    pub tags: Vec<String>,
    pub cases: Cases,
}

impl Problem {
    /// A learner's own problem gives `None`.
    fn read(folder: &Path, entry: &Json) -> Option<Self> {
        let name = entry["name"].text().to_owned();
        let path = folder.join(&name);
        let cases = Cases::parse(read(&path.join("cases.toml")).ok()?);
        (cases.top.words("reference") == ["solution"]).then(|| Self {
            name,
            path,
            title: known(&entry["title"]).map(String::from),
            level: known(&entry["level"]).map(String::from),
            tags: entry["tags"].items().iter().map(|tag| tag.text().into()).collect(),
            cases,
        })
    }

    /// A missing file is empty here. `folder::faults` reports it.
    pub fn text(&self, file: &str) -> String {
        read(&self.path.join(file)).unwrap_or_default()
    }

    pub fn techniques(&self) -> Vec<&str> {
        self.cases.top.words("techniques")
    }

    pub fn is_exam(&self) -> bool {
        self.tags.iter().any(|tag| EXAMS.contains(&tag.as_str()))
    }

    pub fn needs_mistake(&self) -> bool {
        self.level.as_deref() != Some("1")
    }

    /// Whether the solution of this name has a `main` in place of a `solution`.
    pub fn is_whole_program(&self, name: &str) -> bool {
        self.cases.top.words("stdio") == ["true"]
            && !self.text(&format!("{name}.rs")).contains("fn solution")
    }

    /// The sets under which the index shows it: those of its tags, or else its level.
    pub fn sets(&self) -> Vec<String> {
        let mut sets = self.tags.clone();
        sets.retain(|tag| !FAMILIES.contains(&tag.as_str()));
        if sets.is_empty() {
            sets.extend(self.level_tag());
        }
        sets
    }

    /// `solution`, and each approach and mistake that the notes link to, as `--solution` names them.
    pub fn solutions(&self) -> BTreeSet<String> {
        let links = Language::BOTH.map(|it| markdown::links(&self.text(&it.page("README"))));
        let names = links.iter().flatten().filter_map(|link| link.strip_suffix(".rs"));
        let mut names: BTreeSet<String> = names.chain(["solution"]).map(String::from).collect();
        names.retain(|name| {
            let is_own = !name.starts_with("..") && self.path.join(format!("{name}.rs")).is_file();
            is_own && name != "generate" && name != "check"
        });
        names
    }

    fn level_tag(&self) -> Option<String> {
        self.level.as_ref().map(|level| format!("level-{level}"))
    }

    fn is_in(&self, tag: &str) -> bool {
        self.tags.iter().chain(&self.level_tag()).any(|own| own == tag)
            || self.techniques().contains(&tag)
    }
}

/// With `\n` for line ends, however git checked the file out.
pub fn read(path: &Path) -> Result<String> {
    let unreadable = |error| Words::quoted(error).at(&path.to_string_lossy());
    Ok(fs::read_to_string(path).map_err(unreadable)?.replace("\r\n", "\n"))
}

/// Sorted, relative to the folder, and without hidden files.
pub fn files_under(folder: &Path) -> BTreeSet<String> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(files_under(&entry.path()).iter().map(|file| format!("{name}/{file}")));
        } else {
            files.insert(name);
        }
    }
    files
}
