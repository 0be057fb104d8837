//! The site's other languages: how a file is read, built and started. Each is one row here, and one
//! folder beside this file.
//!
//! It may use `base`, `types` and `problem`.

mod cpp;
pub mod installed;
mod java;
mod javascript;
pub mod json;
mod outline;
pub mod parsed;
mod python;
pub mod refusal;
pub mod tokens;
pub mod workshop;

use std::ffi::OsString;
use std::path::Path;

use installed::Tool;
use parsed::{Outline, Parsed};
use tokens::Syntax;
use workshop::{Form, Workshop};

use crate::base::error::Result;
use crate::problem::Rules;

pub struct ProgrammingLanguage {
    pub extension: &'static str,
    /// About how many times as long as Rust it takes, for limits that `--fill` derives from it.
    pub slowness: u32,
    /// How many times a problem's time limit it gets.
    pub allowance: u32,
    /// What the user's file is called in the build's folder.
    pub file: &'static str,
    /// The name and text of each file that goes beside it.
    pub adapter: &'static [(&'static str, &'static str)],
    pub syntax: Syntax,
    pub outline: Outline,
    /// Whether a whole program starts at a `main`, and not at its first line.
    pub needs_main: bool,
    /// Compiles the file, or only checks its syntax, in the build's folder.
    pub builder: Tool,
    pub build: fn(&Workshop, Form) -> Result<()>,
    /// Whether it has a build that prints a backtrace, for a crash that names no line.
    pub can_trace: bool,
    /// Without one, the build is a program called `main`.
    pub runner: Option<Tool>,
    /// The runner's arguments, for the build in a folder.
    pub run: fn(&Path, &Parsed, Form) -> Vec<OsString>,
}

const PYTHON: Tool = Tool {
    variable: "PYTHON",
    // On Windows, `python` may be a stub that only advertises the Store, and `py` is a launcher.
    defaults: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    locating: Some(&["-S", "-X", "utf8", "-c", "import sys; print(sys.executable)"]),
    version_flag: "--version",
    oldest: &[3, 8],
    environment: &[],
    withheld: &["PYTHONSAFEPATH", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONIOENCODING"],
};

const CXX: Tool = Tool {
    variable: "CXX",
    defaults: if cfg!(windows) { &["g++", "clang++"] } else { &["c++", "g++", "clang++"] },
    locating: None,
    version_flag: "-dumpversion",
    oldest: &[7],
    environment: &[],
    withheld: &[],
};

const JAVAC: Tool = Tool {
    variable: "JAVAC",
    defaults: &["javac"],
    locating: None,
    version_flag: "-version",
    oldest: &[8],
    environment: java::ENVIRONMENT,
    withheld: &["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"],
};

pub const NODE: Tool = Tool {
    variable: "NODE",
    defaults: &["node"],
    locating: None,
    version_flag: "--version",
    oldest: &[14],
    environment: &[],
    withheld: &["NODE_OPTIONS"],
};

pub static LANGUAGES: [ProgrammingLanguage; 4] = [
    ProgrammingLanguage {
        extension: "py",
        slowness: 25,
        allowance: 10,
        file: "judged.py",
        adapter: python::ADAPTER,
        syntax: Syntax::Python,
        outline: python::outline,
        needs_main: false,
        builder: PYTHON,
        build: python::build,
        can_trace: false,
        runner: Some(PYTHON),
        run: python::run,
    },
    ProgrammingLanguage {
        extension: "cpp",
        slowness: 1,
        allowance: 1,
        file: cpp::FILE,
        adapter: cpp::ADAPTER,
        syntax: Syntax::Cpp,
        outline: cpp::outline,
        needs_main: true,
        builder: CXX,
        build: cpp::build,
        can_trace: true,
        runner: None,
        run: |_, _, _| Vec::new(),
    },
    ProgrammingLanguage {
        extension: "java",
        slowness: 2,
        allowance: 3,
        file: java::FILE,
        adapter: java::ADAPTER,
        syntax: Syntax::Java,
        outline: java::outline,
        needs_main: true,
        builder: JAVAC,
        build: java::build,
        can_trace: false,
        runner: Some(Tool { variable: "JAVA", defaults: &["java"], ..JAVAC }),
        run: java::run,
    },
    ProgrammingLanguage {
        extension: "js",
        slowness: 2,
        allowance: 3,
        file: "judged.cjs",
        adapter: javascript::ADAPTER,
        syntax: Syntax::JavaScript,
        outline: javascript::outline,
        needs_main: false,
        builder: NODE,
        build: javascript::build,
        can_trace: false,
        runner: Some(NODE),
        run: javascript::run,
    },
];

impl ProgrammingLanguage {
    pub fn of(file: &str) -> Option<&'static Self> {
        let (_, extension) = file.rsplit_once('.')?;
        LANGUAGES.iter().find(|language| language.extension == extension)
    }

    pub fn parse<'a>(&self, text: &'a str, rules: Rules) -> Parsed<'a> {
        Parsed::new(text, self.syntax, self.outline, rules)
    }

    /// The tool whose version decides what a running file can use.
    pub fn runtime(&self) -> Tool {
        self.runner.unwrap_or(self.builder)
    }
}
