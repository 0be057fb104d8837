//! Whether a folder is complete, as far as reading it tells.

use super::course::{STUDY, files_under};
use super::verdicts::Role;
use super::{Course, Faults, Problem, notes, words};

const FILES: [&str; 5] = ["README.md", "README.ko.md", "cases.toml", "generate.rs", "solution.rs"];
const MOST_BYTES: usize = 20_000;

/// Looks only at what the course owns, so a learner's files change nothing.
pub fn faults(course: &Course, problem: &Problem) -> Faults {
    let missing = FILES.iter().filter(|file| !problem.path.join(file).is_file());
    let mut faults: Faults =
        missing.map(|file| words!("{file} is missing", "{file} 파일이 없습니다")).collect();

    let in_cases = [keys(course, problem), cases(problem)].concat();
    faults.extend(in_cases.into_iter().map(|fault| fault.at("cases.toml")));
    faults.extend(notes::faults(course, problem));

    let solutions = problem.solutions();
    for name in &solutions {
        faults.extend(Role::of(problem, name).err().map(|fault| fault.at(&format!("{name}.rs"))));
    }
    if problem.needs_mistake() && !solutions.iter().any(|name| name.starts_with("mistakes/")) {
        faults.push(words!(
            "the notes link to no file in mistakes/. Only level 1 may go without",
            "노트에 mistakes/ 파일로 가는 링크가 없습니다. 레벨 1만 생략할 수 있습니다"
        ));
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
    strays
        .map(|file| {
            words!(
                "{file} is stray. Link it from the notes, or remove it",
                "{file} 파일은 쓰이지 않습니다. 노트에서 링크하거나 지우세요"
            )
        })
        .collect()
}

fn keys(course: &Course, problem: &Problem) -> Faults {
    let top = &problem.cases.top;
    let mut needed = vec!["title"];
    // Some first steps are not among the site's practice problems.
    if !problem.tags.iter().any(|tag| tag == "start") {
        needed.extend(["url", "level"]);
    }
    needed.retain(|key| top.get(key).is_none());
    let mut faults: Faults =
        needed.iter().map(|key| words!("`{key}` is missing", "`{key}` 키가 없습니다")).collect();

    if problem.cases.examples() == 0 {
        faults.push(words!(
            "add `examples = N`, the number of published examples",
            "입출력 예의 개수를 `examples = N` 줄로 적으세요"
        ));
    }
    for set in problem.sets().iter().filter(|set| !top.words("order").contains(&set.as_str())) {
        faults.push(words!(
            "give its place in the set, as in `order = {{ {set} = 1 }}`",
            "묶음 안의 순서를 `order = {{ {set} = 1 }}`처럼 적으세요"
        ));
    }
    if problem.techniques().is_empty() {
        faults.push(words!(
            "add a line such as `techniques = [\"bfs\"]`",
            "`techniques = [\"bfs\"]` 같은 줄을 추가하세요"
        ));
    }
    for technique in problem.techniques() {
        if !course.techniques.contains_key(technique) {
            let named = Vec::from_iter(course.techniques.keys().cloned()).join(", ");
            faults.push(words!(
                "no ladder in {STUDY} names `{technique}`. They name {named}",
                "{STUDY}의 사다리에 `{technique}` 기법이 없습니다. 있는 기법: {named}"
            ));
        }
    }
    faults
}

fn cases(problem: &Problem) -> Faults {
    let (cases, mut faults) = (&problem.cases, Faults::new());
    if cases.text.len() >= MOST_BYTES {
        faults.push(words!(
            "it has {size} bytes. Keep it under {MOST_BYTES}",
            "{size}바이트입니다. {MOST_BYTES}바이트 아래로 줄이세요",
            size = cases.text.len()
        ));
    }
    if !cases.text.contains("# >>> judge stress --fill") {
        faults.push(words!(
            "it has no hidden tests. Run `judge stress {name} --fill`",
            "숨은 테스트가 없습니다. `judge stress {name} --fill` 명령을 실행하세요",
            name = problem.name
        ));
    }
    for table in &cases.tables {
        if table.get("note").is_some() != table.get("note_ko").is_some() {
            faults.push(words!(
                "the case at line {line} needs both `note` and `note_ko`",
                "{line}번째 줄의 케이스에는 `note`와 `note_ko`가 모두 있어야 합니다",
                line = table.line
            ));
        }
    }
    faults
}
