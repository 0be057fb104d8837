//! Whether each file compiles alone and gets the verdict that it should. Each is graded once.

use std::env;
use std::process::Command;

use super::judge::known;
use super::{Faults, Judge, Problem, Result, Words, words};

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
            (Some(_), false) => Err(words!(
                "its first line makes it a mistake. Move it to mistakes/",
                "첫 줄에 따르면 틀린 풀이입니다. mistakes/ 폴더로 옮기세요"
            )),
            (None, true) => {
                let starts = FIRST_LINES.map(|(start, _)| format!("`{start}`")).join(", ");
                Err(words!("begin it with one of {starts}", "다음 중 하나로 시작하세요: {starts}"))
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
        let found = match role {
            Role::Key | Role::Approach => check_right(judge, problem, role, &arguments),
            _ => Row::of(judge, problem, &arguments).map(|row| {
                if role != Role::Brute {
                    mistakes_pass_examples.push(row.passes_examples);
                }
                Faults::from_iter(row.fault(role))
            }),
        };
        let found = found.unwrap_or_else(|error| vec![error]);
        faults.extend(found.into_iter().map(|fault| fault.at(&format!("{name}.rs"))));
    }

    let is_shallow = !mistakes_pass_examples.is_empty() && !mistakes_pass_examples.contains(&true);
    if is_shallow && problem.needs_mistake() {
        faults.push(words!(
            "the examples reject every mistake. Add one that they let through",
            "틀린 풀이가 모두 예제에서 걸립니다. 예제를 통과하는 것을 하나 추가하세요"
        ));
    }
    faults
}

/// Only JSON has each case's time. It costs more than the table only where a case fails.
fn check_right(judge: &Judge, problem: &Problem, role: Role, arguments: &[&str]) -> Result<Faults> {
    let is_key = role == Role::Key;
    let strict: &[&str] = if is_key { &["--strict"] } else { &[] };
    let entry = &judge.entries(&[strict, arguments].concat())?[0];
    let challenges = if is_key { entry["challenges"].items() } else { &[] };

    let mut faults = Faults::from_iter(known(&entry["message"]).map(Words::quoted));
    for case in entry["cases"].items().iter().chain(challenges) {
        let (group, number) = (case["group"].text(), case["number"].number() as usize);
        let (verdict, limit) = (case["verdict"].text(), problem.cases.limit_ms(group, number));
        let time = known(&case["time_ms"]).map_or(0.0, |_| case["time_ms"].number());
        let which = format!("{group} {number}");
        if verdict != "accepted" {
            faults.push(words!(
                "should pass, but gets {verdict} ({which})",
                "통과해야 하는데 결과가 {verdict}입니다 ({which})"
            ));
        } else if time * MARGIN > limit {
            faults.push(words!(
                "takes {time:.0} ms of {limit} ms, which leaves no margin of {MARGIN}× ({which})",
                "제한 {limit} ms 중 {time:.0} ms를 써서 {MARGIN}배의 여유가 없습니다 ({which})"
            ));
        } else if is_key && case["reached"] != case["count"] {
            faults.push(words!(
                "reaches only {reached} of the inputs ({which})",
                "입력을 {reached}개까지만 실행했습니다 ({which})",
                reached = case["reached"].text()
            ));
        }
    }
    Ok(faults)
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
        let passed = passed.ok_or_else(|| {
            words!(
                "it was not graded:\n{report}",
                "채점하지 못했습니다:\n{report}",
                report = report.trim()
            )
        })?;
        Ok(Self { text: words.join(" "), passes_examples: passed >= problem.cases.examples() })
    }

    fn fault(&self, role: Role) -> Option<Words> {
        let row = &self.text;
        let says = |words: &str| row.contains(words);
        match role {
            Role::Wrong if says("Wrong answer") || says("Runtime error") => None,
            Role::Wrong => Some(words!(
                "should give a wrong answer or crash, but gets: {row}",
                "오답이나 런타임 에러여야 합니다. 실제 결과: {row}"
            )),
            Role::TooSlow
                if self.passes_examples && (says("Time limit") || says("Memory limit")) =>
            {
                None
            }
            Role::TooSlow => Some(words!(
                "should pass the examples, then fail a scored case on time or memory, but gets: {row}",
                "예제는 통과하고 배점이 있는 케이스에서 시간이나 메모리를 넘겨야 합니다. 실제 결과: {row}"
            )),
            Role::SlowButAccepted if says("100.0 (missed challenge") => None,
            Role::SlowButAccepted => Some(words!(
                "should score 100.0 and miss a challenge, but gets: {row}",
                "100.0점을 받고 도전에는 미달해야 합니다. 실제 결과: {row}"
            )),
            _ if self.passes_examples && (says("Passed") || says("Time limit")) => None,
            _ => Some(words!(
                "should pass the examples, and fail only on time, but gets: {row}",
                "예제를 통과하고 시간 초과로만 실패해야 합니다. 실제 결과: {row}"
            )),
        }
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
            Err(error) => format!("rustc: {error}"),
        };
        Some(words!(
            "{name}.rs: should compile alone in edition 2024 with no warning:\n{said}",
            "{name}.rs: 2024 에디션에서 단독으로 경고 없이 컴파일되어야 합니다:\n{said}"
        ))
    };
    problem.solutions().iter().filter_map(compile).collect()
}
