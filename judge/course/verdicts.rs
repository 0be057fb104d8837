//! Whether each file compiles alone and gets the verdict that it should. Each is graded once.

use std::env;
use std::process::Command;

use super::judge::known;
use super::{Faults, Judge, Problem, Result};

/// A right solution takes at most one part in this many of a time limit.
const MARGIN: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Key,
    Approach,
    Brute,
    Wrong,
    TooSlow,
    SlowButAccepted,
}

const FIRST_LINES: [(&str, Role); 3] = [
    ("//! WRONG:", Role::Wrong),
    ("//! TOO SLOW:", Role::TooSlow),
    ("//! SLOW, BUT ACCEPTED:", Role::SlowButAccepted),
];

impl Role {
    pub fn of(problem: &Problem, name: &str) -> Result<Self> {
        let source = problem.text(&format!("{name}.rs"));
        let claimed = FIRST_LINES.iter().find(|(start, _)| source.starts_with(start));
        match (claimed, name.starts_with("mistakes/")) {
            (Some(&(_, role)), true) => Ok(role),
            (Some(_), false) => {
                Err("its first line makes it a mistake. Move it to mistakes/".into())
            }
            (None, true) => {
                let starts = FIRST_LINES.map(|(start, _)| format!("`{start}`")).join(" or ");
                Err(format!("begin it with {starts}"))
            }
            (None, false) if name == "solution" => Ok(Self::Key),
            (None, false) if name == "brute" => Ok(Self::Brute),
            (None, false) => Ok(Self::Approach),
        }
    }
}

pub fn faults(judge: &Judge, problem: &Problem, jobs: usize) -> Faults {
    let mut faults = Faults::new();
    let mut mistakes_pass_examples = Vec::new();
    let jobs = jobs.to_string();

    for name in problem.solutions() {
        // `folder::faults` reports a file that has no role.
        let Ok(role) = Role::of(problem, &name) else { continue };
        let arguments = ["-s", &name, "--fail-fast", "--jobs", &jobs, "--", &problem.name];
        let checked = match role {
            Role::Key | Role::Approach => check_right(judge, problem, role, &arguments),
            _ => Row::of(judge, problem, &arguments).and_then(|row| {
                if role != Role::Brute {
                    mistakes_pass_examples.push(row.passes_examples);
                }
                row.check(role)
            }),
        };
        faults.extend(checked.err().map(|fault| format!("{name}.rs: {fault}")));
    }

    let is_shallow = !mistakes_pass_examples.is_empty() && !mistakes_pass_examples.contains(&true);
    if is_shallow && problem.needs_mistake() {
        faults.push("the examples reject every mistake. Add one that they let through".into());
    }
    faults
}

/// Only JSON has each case's time. It costs more than the table only where a case fails.
fn check_right(judge: &Judge, problem: &Problem, role: Role, arguments: &[&str]) -> Result<()> {
    let is_key = role == Role::Key;
    let strict: &[&str] = if is_key { &["--strict"] } else { &[] };
    let entry = &judge.entries(&[strict, arguments].concat())?[0];
    let challenges = if is_key { entry["challenges"].items() } else { &[] };

    let mut faults = Faults::from_iter(known(&entry["message"]).map(String::from));
    for case in entry["cases"].items().iter().chain(challenges) {
        let (group, number) = (case["group"].text(), case["number"].number() as usize);
        let (verdict, limit) = (case["verdict"].text(), problem.cases.limit_ms(group, number));
        let time = known(&case["time_ms"]).map_or(0.0, |_| case["time_ms"].number());
        let fault = if verdict != "accepted" {
            format!("should pass, but gets {verdict}")
        } else if time * MARGIN > limit {
            format!("takes {time:.0} ms of {limit} ms, which leaves no margin of {MARGIN}×")
        } else if is_key && case["reached"] != case["count"] {
            format!("reaches only {} of the inputs", case["reached"].text())
        } else {
            continue;
        };
        faults.push(format!("{fault} ({group} {number})"));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
}

/// The one row of `--quiet`, which neither shrinks an input nor measures growth.
struct Row {
    /// Such as `Time limit 12/30 40.0`.
    text: String,
    passes_examples: bool,
}

impl Row {
    fn of(judge: &Judge, problem: &Problem, arguments: &[&str]) -> Result<Self> {
        let report = judge.run(&[&["--quiet"], arguments].concat())?;
        let row = report.lines().rev().find_map(|line| line.strip_prefix(&problem.name));
        let words: Vec<&str> = row.unwrap_or_default().split_whitespace().collect();
        let passed = words.iter().find_map(|word| word.split_once('/')?.0.parse::<usize>().ok());
        let passed = passed.ok_or_else(|| format!("it was not graded:\n{}", report.trim()))?;
        Ok(Self { text: words.join(" "), passes_examples: passed >= problem.cases.examples() })
    }

    fn check(&self, role: Role) -> Result<()> {
        let says = |words: &str| self.text.contains(words);
        let (holds, expected) = match role {
            Role::Wrong => {
                (says("Wrong answer") || says("Runtime error"), "give a wrong answer or crash")
            }
            Role::TooSlow => (
                self.passes_examples && (says("Time limit") || says("Memory limit")),
                "pass the examples, then fail a scored case on time or memory",
            ),
            Role::SlowButAccepted => {
                (says("100.0 (missed challenge"), "score 100.0 and miss a challenge")
            }
            Role::Key | Role::Approach | Role::Brute => (
                self.passes_examples && (says("Passed") || says("Time limit")),
                "pass the examples, and fail only on time",
            ),
        };
        if holds { Ok(()) } else { Err(format!("should {expected}, but gets: {}", self.text)) }
    }
}

/// The judge tries edition 2021 first, and a learner may paste a file into a crate of 2024.
pub fn warnings(judge: &Judge, problem: &Problem) -> Faults {
    let compile = |name: &String| {
        let crate_type = if problem.is_whole_program(name) { "bin" } else { "lib" };
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&judge.root).env_remove("LD_LIBRARY_PATH");
        rustc.args(["--edition=2024", "--emit=metadata", "--error-format=short", "-Dwarnings"]);
        rustc.args(["--crate-type", crate_type, "--out-dir"]);
        rustc.arg(format!("target/course/{}", problem.name));
        let said = match rustc.arg(format!("problems/{}/{name}.rs", problem.name)).output() {
            Ok(output) if output.status.success() => return None,
            Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
            Err(error) => format!("cannot run rustc: {error}"),
        };
        Some(format!("{name}.rs: should compile alone in edition 2024 with no warning:\n{said}"))
    };
    problem.solutions().iter().filter_map(compile).collect()
}
