//! Whether a folder is complete, as far as reading it tells.

use super::course::{STUDY, files_under};
use super::verdicts::Role;
use super::{Course, Faults, Problem, notes};

const FILES: [&str; 5] = ["README.md", "README.ko.md", "cases.toml", "generate.rs", "solution.rs"];
const MOST_BYTES: usize = 20_000;

/// Looks only at what the course owns, so a learner's files change nothing.
pub fn faults(course: &Course, problem: &Problem) -> Faults {
    let missing = FILES.iter().filter(|file| !problem.path.join(file).is_file());
    let mut faults: Faults = missing.map(|file| format!("{file} is missing")).collect();

    let in_cases = [keys(course, problem), cases(problem)].concat();
    faults.extend(in_cases.iter().map(|fault| format!("cases.toml: {fault}")));
    faults.extend(notes::faults(course, problem));

    let solutions = problem.solutions();
    for name in &solutions {
        faults.extend(Role::of(problem, name).err().map(|fault| format!("{name}.rs: {fault}")));
    }
    if problem.needs_mistake() && !solutions.iter().any(|name| name.starts_with("mistakes/")) {
        faults.push("the notes link to no file in mistakes/. Only level 1 may go without".into());
    }
    faults
}

/// Files that nothing would check. `cargo test` leaves these alone, since they may be a learner's.
pub fn strays(problem: &Problem) -> Faults {
    let solutions = problem.solutions();
    let belongs = |file: &str| {
        let is_linked = file.strip_suffix(".rs").is_some_and(|name| solutions.contains(name));
        is_linked || FILES.contains(&file) || file == "check.rs" || file.starts_with("mine.")
    };
    let strays = files_under(&problem.path).into_iter().filter(|file| !belongs(file));
    strays.map(|file| format!("{file} is stray. Link it from the notes, or remove it")).collect()
}

fn keys(course: &Course, problem: &Problem) -> Faults {
    let top = &problem.cases.top;
    let mut needed = vec!["title"];
    // Some first steps are not among the site's practice problems.
    if !problem.tags.iter().any(|tag| tag == "start") {
        needed.extend(["url", "level"]);
    }
    needed.retain(|key| top.get(key).is_none());
    let mut faults: Faults = needed.iter().map(|key| format!("`{key}` is missing")).collect();

    if problem.cases.examples() == 0 {
        faults.push("add `examples = N`, the number of published examples".into());
    }
    for set in problem.sets().iter().filter(|set| !top.words("order").contains(&set.as_str())) {
        faults.push(format!("give its place in the set, as in `order = {{ {set} = 1 }}`"));
    }
    if problem.techniques().is_empty() {
        faults.push("add a line such as `techniques = [\"bfs\"]`".into());
    }
    for technique in problem.techniques() {
        if !course.techniques.contains_key(technique) {
            let named = Vec::from_iter(course.techniques.keys().cloned()).join(", ");
            faults.push(format!("no ladder in {STUDY} names `{technique}`. They name {named}"));
        }
    }
    faults
}

fn cases(problem: &Problem) -> Faults {
    let (cases, mut faults) = (&problem.cases, Faults::new());
    if cases.text.len() >= MOST_BYTES {
        faults.push(format!("it has {} bytes. Keep it under {MOST_BYTES}", cases.text.len()));
    }
    if !cases.text.contains("# >>> judge stress --fill") {
        faults.push(format!("it has no hidden tests. Run `judge stress {} --fill`", problem.name));
    }
    for table in &cases.tables {
        if table.get("note").is_some() != table.get("note_ko").is_some() {
            faults.push(format!("the case at line {} needs both `note` and `note_ko`", table.line));
        }
    }
    faults
}
