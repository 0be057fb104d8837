//! A scratch folder of problems, and the judge run inside it.

pub mod json;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

pub use json::Json;

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const ECHO: &str = "pub fn solution(n: i32) -> i32 { n }\n";
pub const ONE: &str = "[[case]]\nn = 1\nresult = 1\n";
/// Only a bound on a test that hangs. No test measures speed.
const PATIENCE: Duration = Duration::from_secs(100);

/// A solution from `i32` to `i32` whose second line is `code`.
pub fn body(code: &str) -> String {
    format!("pub fn solution(n: i32) -> i32 {{\n    {code}\n}}\n")
}

pub struct Space {
    pub root: PathBuf,
}

impl Space {
    pub fn empty() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("judge-test-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let root = env::temp_dir().join(name);
        fs::create_dir_all(&root).unwrap();
        Self { root }
    }

    /// With the driver already built, which saves each test a second.
    pub fn new() -> Self {
        static DRIVER: OnceLock<PathBuf> = OnceLock::new();
        let driver = DRIVER.get_or_init(|| {
            let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("warm");
            let warm = std::mem::ManuallyDrop::new(Self { root });
            warm.add("echo", ECHO, ONE).run(&[]).exits(0);
            warm.root.join("target/judge/driver")
        });
        let space = Self::empty();
        copy_folder(driver, &space.root.join("target/judge/driver"));
        space
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    pub fn add(&self, name: &str, source: impl AsRef<[u8]>, cases: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("problems/{name}/solution.rs"), source);
        self.write(&format!("problems/{name}/cases.toml"), cases)
    }

    /// Settles each `TODO` of a drafted generator without changing its code.
    pub fn accept_guesses(&self, problem: &str) -> &Self {
        let file = format!("problems/{problem}/generate.rs");
        self.write(&file, self.read(&file).replace("TODO", "checked"))
    }

    /// Copies in one of the repository's own problems.
    pub fn copy(&self, name: &str) -> &Self {
        let folder = format!("problems/{name}");
        let original = Path::new(REPOSITORY).join(&folder);
        let notes = fs::read_to_string(original.join("README.md")).unwrap();
        // What the notes do not link to is a learner's own, and may be unfinished.
        let links = notes.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        let sources = links.filter(|link| link.ends_with(".rs") && !link.starts_with(".."));
        for file in sources.chain(["cases.toml", "generate.rs"]) {
            self.write(&format!("{folder}/{file}"), fs::read(original.join(file)).unwrap());
        }
        self
    }

    /// Any program, in this folder and in English.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("JUDGE_LANG", "en").env_remove("NO_COLOR");
        // Cargo sets it for tests, and it slows the start of every process.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(JUDGE);
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn paste(&self, arguments: &[&str], text: &str) -> Run {
        let mut child = piped(self.command(arguments).stdin(Stdio::piped()));
        // A judge that refuses its arguments never reads this.
        let _ = child.stdin.take().unwrap().write_all(text.as_bytes());
        child.wait_with_output().unwrap().into()
    }

    pub fn json(&self, arguments: &[&str]) -> Json {
        Json::parse(&self.run(&[arguments, &["--json"]].concat()).out)
    }

    /// Grades each `(source, cases, verdict, what its entry must mention)` as a problem.
    #[track_caller]
    pub fn expect_verdicts(&self, table: &[(impl AsRef<[u8]>, impl AsRef<[u8]>, &str, &[&str])]) {
        for (index, (source, cases, ..)) in table.iter().enumerate() {
            self.add(&format!("p{index}"), source, cases);
        }
        let document = self.json(&[]);
        assert_eq!(document["problems"].items().len(), table.len());
        let mut faults = Vec::new();
        for (problem, (.., verdict, mentions)) in document["problems"].items().iter().zip(table) {
            let cases =
                problem["cases"].items().iter().flat_map(|it| [&it["message"], &it["output"]]);
            let said: String = cases.chain([&problem["message"]]).map(Json::text).collect();
            let is_told = mentions.iter().all(|mention| said.contains(mention));
            if problem["verdict"].text() != *verdict || !is_told || said.contains("__judge") {
                let (name, actual) = (problem["name"].text(), problem["verdict"].text());
                faults.push(format!("{name} is {actual}, not {verdict} {mentions:?}: {said:.600}"));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    }

    /// Compiles a file with bare `rustc`.
    pub fn rustc(&self, arguments: &[&str]) -> Run {
        Run::of(self.program(env::var_os("RUSTC").unwrap_or("rustc".into())).args(arguments))
    }

    /// Compiles and runs a whole program.
    pub fn run_rust(&self, source: &str) -> Run {
        self.write("whole.rs", source).rustc(&["--edition=2024", "-O", "whole.rs"]).exits(0);
        Run::of(&mut self.program(self.root.join("whole")))
    }
}

impl Drop for Space {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

pub fn copy_folder(from: &Path, to: &Path) {
    for file in files_under(from) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}

pub fn piped(command: &mut Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never happened that {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(self, mentions: &[&str]) -> Self {
        let said = format!("{}\n{}", self.out, self.err);
        mentions.iter().for_each(|it| assert!(said.contains(it), "no {it:?} in:\n{said}"));
        self
    }
}

/// A judge that is still running. It is killed when this is dropped.
pub struct Live {
    pub child: Child,
    lines: mpsc::Receiver<String>,
}

impl Live {
    pub fn start(command: &mut Command) -> Self {
        let (mut child, (sender, lines)) = (piped(command), mpsc::channel());
        let (out, err) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        for stream in [Box::new(out) as Box<dyn Read + Send>, Box::new(err)] {
            let (sender, lines) = (sender.clone(), BufReader::new(stream).lines());
            thread::spawn(move || {
                lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
            });
        }
        Self { child, lines }
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        assert!(lines.any(|line| line.contains(text)), "no line had {text:?}");
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
