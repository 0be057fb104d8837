//! Reads a study page: its Rust, its links and its commands.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{REPOSITORY, files_under};

pub fn folder() -> PathBuf {
    Path::new(REPOSITORY).join("judge/docs/study")
}

pub struct Page {
    pub file: String,
    pub text: String,
}

/// A fenced block of Rust.
pub struct Block<'a> {
    /// The line of the page that opens it, counted from 1.
    pub fence: usize,
    pub lines: Vec<&'a str>,
}

/// What a block says about itself.
#[derive(Debug, PartialEq)]
pub enum Claim<'a> {
    /// Items to copy, which the page's file in `checks/` has to test.
    Template,
    /// Statements with an unindented `assert`.
    Holds,
    /// Statements with the comment `// panics: MESSAGE`.
    Panics(&'a str),
    /// Statements with the comment `// error[CODE]`, that many lines below the fence.
    Rejected { code: &'a str, offset: usize },
}

/// A command such as `judge lifeboat -s mistakes/three_aboard`.
#[derive(Debug, PartialEq)]
pub struct Mistake<'a> {
    pub problem: &'a str,
    pub solution: &'a str,
    pub is_strict: bool,
    pub is_folded: bool,
}

impl Page {
    pub fn read(file: &str) -> Self {
        Self { file: file.into(), text: fs::read_to_string(folder().join(file)).expect(file) }
    }

    pub fn all() -> Vec<Self> {
        let paths = files_under(&folder());
        let files = paths.iter().map(|path| path.file_name().unwrap().to_str().unwrap());
        let pages: Vec<_> = files.filter(|file| file.ends_with(".md")).map(Self::read).collect();
        assert!(!pages.is_empty());
        pages
    }

    pub fn english() -> Vec<Self> {
        Self::all().into_iter().filter(|page| !page.file.ends_with(".ko.md")).collect()
    }

    pub fn in_korean(&self) -> Self {
        Self::read(&self.file.replace(".md", ".ko.md"))
    }

    pub fn is_technique(&self) -> bool {
        !self.file.starts_with("README.") && !self.file.starts_with("rust.")
    }

    pub fn blocks(&self) -> Vec<Block<'_>> {
        let mut lines = (1..).zip(self.text.lines());
        let mut blocks = Vec::new();
        while let Some((fence, opening)) = lines.find(|(_, line)| line.contains("```")) {
            let inside = lines.by_ref().map(|(_, line)| line).take_while(|line| *line != "```");
            let block = Block { fence, lines: inside.collect() };
            match opening {
                "```rust" => blocks.push(block),
                "```sh" | "```text" => {}
                _ => panic!("{}:{fence}: no test would read a {opening} block", self.file),
            }
        }
        blocks
    }

    pub fn links(&self) -> Vec<&str> {
        self.text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).collect()
    }

    pub fn has_anchor(&self, anchor: &str) -> bool {
        let headings = self.text.lines().filter_map(|line| line.strip_prefix("## "));
        headings.map(|heading| heading.to_lowercase().replace(' ', "-")).any(|it| it == anchor)
    }

    pub fn mistakes(&self) -> Vec<Mistake<'_>> {
        let mut mistakes = Vec::new();
        let mut is_folded = false;
        for line in self.text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["<details>"] => is_folded = true,
                ["</details>"] => is_folded = false,
                ["judge", problem, "-s", solution, ref flags @ ..] if solution.contains('/') => {
                    let is_strict = flags == ["--strict"];
                    assert!(is_strict || flags.is_empty(), "{}: {line}", self.file);
                    mistakes.push(Mistake { problem, solution, is_strict, is_folded });
                }
                _ => {}
            }
        }
        mistakes
    }
}

impl<'a> Block<'a> {
    pub fn claim(&self) -> Claim<'a> {
        for (offset, line) in (1..).zip(&self.lines) {
            if let Some((_, message)) = line.split_once("// panics: ") {
                return Claim::Panics(message);
            }
            if let Some((_, code)) = line.split_once("// error[") {
                return Claim::Rejected { code: code.trim_end_matches(']'), offset };
            }
        }
        let asserts = self.lines.iter().any(|line| line.starts_with("assert"));
        if asserts { Claim::Holds } else { Claim::Template }
    }

    pub fn is_template(&self) -> bool {
        self.claim() == Claim::Template
    }

    /// All but the comments, which are in the page's language.
    pub fn essence(&self) -> (Claim<'a>, Vec<&'a str>) {
        let code = self.lines.iter().map(|line| line.split("//").next().unwrap());
        (self.claim(), code.collect())
    }
}
