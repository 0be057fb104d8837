//! `cargo test --test course`, on a scratch course with planted faults.

use std::fs;
use std::sync::Mutex;

use pretty_assertions::assert_eq;

use crate::support::{ECHO, JUDGE, Run, Space, body, files_under};
use crate::upkeep::{self, Course, Judge, Language, Words, folder, verdicts};

const INDEX: &str = "# Course\n<!-- contents -->\n<!-- end of contents -->\nProse.
<!-- set: pccp-1 | ## Exam -->\n<!-- end of set -->
<!-- set: level-2 | ## The rest -->\n<!-- end of set -->\n";
const STUDY: &str = "# Search\n<!-- ladder: bfs, dfs -->\n<!-- end of ladder -->\n";
const CASES: &str = r#"title = "[1차] a|b"
url = "https://example.com/1"
level = 2
order = { level-2 = 5 }
techniques = ["bfs"]
reference = "solution"
examples = 1

[[case]]
note = "one"
note_ko = "하나"
n = 1
result = 1

# >>> judge stress --fill
[[case]]
n = 2
result = 2

[[efficiency]]
time_limit_ms = 2000
n = 3
result = 3

[[challenge]]
time_limit_ms = 300
n = 4
result = 4
"#;

fn scratch() -> Space {
    let space = Space::new();
    for end in [".md", ".ko.md"] {
        space.write(&format!("problems/README{end}"), INDEX);
        space.write(&format!("judge/docs/study/search{end}"), STUDY);
    }
    space
}

/// A complete folder with these files besides `solution.rs`.
fn add(space: &Space, name: &str, files: &[(&str, String)]) {
    space.add(name, ECHO, CASES).write(&format!("problems/{name}/generate.rs"), "");
    let mut links = String::new();
    for (file, source) in files {
        space.write(&format!("problems/{name}/{file}.rs"), source);
        links += &format!("[it]({file}.rs)\n");
    }
    for end in [".md", ".ko.md"] {
        let notes = format!(
            "`pub fn solution(n: i32) -> i32` `judge new {name}` `calls[0](n)`\n<details>
[BFS](../../judge/docs/study/search{end}#search) [key](solution.rs)\n{links}</details>\n"
        );
        space.write(&format!("problems/{name}/README{end}"), notes);
    }
}

fn edit(space: &Space, file: &str, old: &str, new: &str) {
    let (path, text) = (format!("problems/{file}"), space.read(&format!("problems/{file}")));
    assert!(text.contains(old), "{file} has no {old}");
    space.write(&path, text.replace(old, new));
}

fn wrong_on(n: i32) -> String {
    format!("//! WRONG: planted.\n{}", body(&format!("if n == {n} {{ 0 }} else {{ n }}")))
}

fn sleeps_on(n: i32, milliseconds: u32, first_line: &str) -> String {
    let sleep = format!("std::thread::sleep(std::time::Duration::from_millis({milliseconds}))");
    format!("//! {first_line}: planted.\n{}", body(&format!("if n == {n} {{ {sleep} }} n")))
}

fn judge(space: &Space) -> Judge {
    Judge { program: JUDGE.into(), root: space.root.clone() }
}

fn course(space: &Space, arguments: &[&str]) -> Run {
    course_in(Language::English, space, arguments)
}

fn course_in(language: Language, space: &Space, arguments: &[&str]) -> Run {
    let out = Mutex::new(String::new());
    let arguments: Vec<String> = arguments.iter().map(|it| it.to_string()).collect();
    let say = |words: Words| *out.lock().unwrap() += &format!("{}\n", words.text(language));
    let (status, err) = match upkeep::run(&judge(space), &arguments, &say) {
        Ok(failed) => (failed.min(1) as i32, String::new()),
        Err(error) => (2, error.text(language).into()),
    };
    Run { status: Some(status), out: out.into_inner().unwrap(), err }
}

#[test]
fn a_complete_folder_passes_beside_a_learners_files_and_is_left_as_it_was() {
    let space = scratch();
    let files = [
        ("brute", sleeps_on(4, 9000, "Brute force")),
        ("mistakes/wrong", wrong_on(2)),
        ("mistakes/slow", sleeps_on(3, 9000, "TOO SLOW")),
        ("mistakes/accepted", sleeps_on(4, 9000, "SLOW, BUT ACCEPTED")),
    ];
    add(&space, "good", &files);
    space.write("problems/good/mine.rs", "fn (").write("problems/good/mine.log", "");
    space.add("own", "fn (", "title = ");

    let before = files_under(&space.root.join("problems"));
    course(&space, &[]).exits(0).says(&["wrote problems/README.ko.md", "2 passed, 0 failed\n"]);
    assert_eq!(files_under(&space.root.join("problems")), before);
    course(&space, &["own"]).exits(2).says(&["`own` is no course problem"]);
    course(&space, &["--wirte"]).exits(2).says(&["--write"]);
}

#[test]
fn one_sweep_reports_every_verdict_that_is_not_the_expected_one() {
    let space = scratch();
    let files = [
        ("brute", body("n.min(1)")),
        ("other", body("let unused = 0; n.min(2)")),
        ("mistakes/right", wrong_on(9)),
        ("mistakes/unscored", sleeps_on(4, 9000, "TOO SLOW")),
        ("mistakes/quick", sleeps_on(9, 0, "SLOW, BUT ACCEPTED")),
    ];
    add(&space, "a", &files);
    add(&space, "b", &[("mistakes/plain", wrong_on(1))]);
    space.write("problems/b/solution.rs", sleeps_on(3, 1100, "The key"));
    space.write("problems/b/mistakes/forgotten.rs", ECHO);
    add(&space, "c", &[]);
    edit(&space, "c/cases.toml", "level = 2", "level = 1");
    space.write("problems/c/solution.rs", sleeps_on(4, 9000, "The key"));

    let run = course(&space, &[]).exits(1).says(&[
        "brute.rs: should pass the examples, and fail only on time, but gets: Wrong answer 1/3",
        "other.rs: should pass, but gets wrong_answer (efficiency 1)",
        "other.rs: should compile alone",
        "mistakes/right.rs: should give a wrong answer or crash",
        "mistakes/unscored.rs: should pass the examples, then fail a scored case",
        "mistakes/quick.rs: should score 100.0 and miss a challenge",
        "of 2000 ms, which leaves no margin of 2× (efficiency 1)",
        "the examples reject every mistake",
        "mistakes/forgotten.rs is stray",
        "solution.rs: should pass, but gets time_limit (challenge 1)",
        "<!-- set: level-1 | ### TITLE -->",
        "0 passed, 4 failed\n",
    ]);
    assert!(!run.out.contains("no file in mistakes/"), "level 1 needs none: {}", run.out);
}

#[test]
fn each_gap_in_a_folder_is_named() {
    let long = format!("examples = 1\n#{}", "-".repeat(20_000));
    let gaps = [
        ("cases.toml", "title =", "#", "`title` is missing"),
        ("cases.toml", "url =", "#", "`url` is missing"),
        ("cases.toml", "level =", "#", "`level` is missing"),
        ("cases.toml", "examples =", "#", "add `examples = N`"),
        ("cases.toml", "order =", "#", "`order = { level-2 = 1 }`"),
        ("cases.toml", "techniques =", "#", "`techniques = "),
        ("cases.toml", "bfs", "bsf", "names `bsf`. They name bfs, dfs"),
        ("cases.toml", "note_ko", "#", "line 9 needs both"),
        ("cases.toml", "examples = 1", &long, "under 20000"),
        ("cases.toml", ">>>", "", "no hidden tests"),
        ("README.md", "n: i32", "n: i64", "lacks the signature"),
        ("README.ko.md", "judge new", "judge", "lacks the command"),
        ("README.md", "<details>", "[a](solution.rs)<details>", "gives the answer away"),
        ("README.ko.md", "search.ko.md", "search.md", "lacks a link to ../../judge/docs/study"),
        ("README.md", "#search", "#gone", "leads nowhere"),
        ("README.md", "[it](mistakes/wrong.rs)", "", "only the other language"),
        ("mistakes/wrong.rs", "WRONG", "Wrong", "begin it with one of `//! WRONG:`"),
    ];
    let space = scratch();
    for (at, (file, old, new, _)) in gaps.iter().enumerate() {
        add(&space, &format!("p{at}"), &[("mistakes/wrong", wrong_on(2))]);
        edit(&space, &format!("p{at}/{file}"), old, new);
    }
    add(&space, "bare", &[]);
    fs::remove_file(space.root.join("problems/bare/generate.rs")).unwrap();
    add(&space, "practised", &[("mistakes/wrong", wrong_on(2))]);
    space.write("problems/practised/second_try.rs", "fn (");

    let judge = judge(&space);
    let course = Course::read(&judge).unwrap();
    let faults = |name: &str| {
        let found = folder::faults(&course, course.problem(name).unwrap());
        Vec::from_iter(found.into_iter().map(|fault| fault.english))
    };
    for (at, (file, .., expected)) in gaps.iter().enumerate() {
        let found = faults(&format!("p{at}"));
        let is_named = |fault: &String| fault.starts_with(file) && fault.contains(expected);
        assert!(matches!(&found[..], [only] if is_named(only)), "{expected}: {found:?}");
    }
    let no_mistake = "the notes link to no file in mistakes/. Only level 1 may go without";
    assert_eq!(faults("bare"), ["generate.rs is missing", no_mistake]);
    assert_eq!(faults("practised"), [""; 0]);
}

#[test]
fn a_whole_program_needs_no_signature_and_compiles_as_one() {
    let space = scratch();
    add(&space, "stars", &[("mistakes/wrong", "//! WRONG: planted.\nfn main() {}".into())]);
    space.write("problems/stars/solution.rs", "fn main() {}");
    edit(&space, "stars/cases.toml", "examples = 1", "examples = 1\nstdio = true");

    let judge = judge(&space);
    let course = Course::read(&judge).unwrap();
    let stars = course.problem("stars").unwrap();
    assert_eq!([folder::faults(&course, stars), verdicts::warnings(&judge, stars)].concat(), []);
}

#[test]
fn the_tables_are_written_between_their_marks_and_a_stale_one_fails() {
    let space = scratch();
    for name in ["exam", "first", "later"] {
        add(&space, name, &[]);
    }
    edit(&space, "first/cases.toml", "level-2 = 5", "level-2 = 1");
    edit(&space, "exam/cases.toml", "level = 2", "level = 2\ntags = [\"pccp\", \"pccp-1\"]");
    space.add("own", ECHO, "level = 2\ntechniques = [\"bfs\"]\n");

    let stale = ["problems/README.md: stale", "judge/docs/study/search.ko.md: stale"];
    course(&space, &["--check", "first"]).exits(1).says(&stale);
    assert_eq!(space.read("problems/README.md"), INDEX);
    course(&space, &["--write"]).exits(0);
    assert!(!course(&space, &["--write"]).exits(0).out.contains("wrote"));

    let row = |way, name| format!(r"| [\[1차\] a\|b]({way}{name}/README.md) | `{name}` | 2 |");
    let index = space.read("problems/README.md");
    let rest =
        format!("| 1 {}\n| 2 {}\n\n<!-- end of set -->\n", row("", "first"), row("", "later"));
    assert!(index.ends_with(&rest) && index.contains("\nProse.\n"), "{index}");
    assert!(index.contains("- [Exam](#exam-pccp-1)\n") && !index.contains("bfs"), "{index}");

    let ladder = space.read("judge/docs/study/search.md");
    let (open, folded) = ladder.split_once("<details>").unwrap();
    assert!(open.contains("`judge --tag bfs`") && !ladder.contains("--tag dfs"), "{ladder}");
    assert!(open.contains(&row("../../../problems/", "first")) && !open.contains("`exam`"));
    assert!(folded.contains("`exam`") && !ladder.contains("`own`"), "{ladder}");

    let unclosed = INDEX.replacen("<!-- end of set -->", "More prose.", 1);
    space.write("problems/README.md", &unclosed);
    course(&space, &["--write"]).exits(1).says(&["is never closed"]);
    assert_eq!(space.read("problems/README.md"), unclosed);
}

#[test]
fn a_korean_report_names_the_same_faults() {
    let space = scratch();
    add(&space, "p", &[("mistakes/right", format!("//! WRONG: planted.\n{ECHO}"))]);
    edit(&space, "p/cases.toml", "note_ko = \"하나\"\n", "");

    course_in(Language::Korean, &space, &["p"]).exits(1).says(&[
        "실패 p",
        "cases.toml: 9번째 줄의 케이스에는",
        "mistakes/right.rs: 오답이나 런타임 에러여야 합니다",
        "1개 통과, 1개 실패",
    ]);
}
