//! The learner's loop: the next problem, the file that is meant, and the log that lasts.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Space, body};

const LOG: &str = "problems/boat/mine.log";

fn course() -> Space {
    let space = Space::new();
    let rows = [
        ("atlas", "지도", "level = 3\ntechniques = ['bfs']"),
        ("boat", "구명보트", "level = 2\ntags = ['kit', 'exam']\norder = { kit = 1, exam = 2 }"),
        ("cave", "동굴", "level = 1\ntechniques = ['bfs']"),
        ("dice", "주사위", "level = 4\ntags = ['start', 'exam']\norder = { start = 1, exam = 1 }"),
    ];
    for (name, title, rest) in rows {
        space.add(name, ECHO, format!("title = '{title}'\nreference = 'solution'\n{rest}\n{ONE}"));
        for (page, task) in [("README.md", "Echo it."), ("README.ko.md", "그대로 반환하세요.")]
        {
            let notes =
                format!("{task}\n```rust\npub fn solution(n: i32) -> i32\n```\n<details>SPOILER");
            space.write(&format!("problems/{name}/{page}"), notes);
        }
    }
    space
}

fn listed(space: &Space, flags: &[&str], field: &str) -> String {
    let document = space.json(&[&["--list"], flags].concat());
    let values: Vec<&str> =
        document["problems"].items().iter().map(|it| it[field].text()).collect();
    values.join(" ")
}

#[test]
fn next_walks_the_course_in_its_order_and_shows_only_the_task() {
    let space = course();
    assert_eq!(listed(&space, &[], "name"), "dice boat cave atlas");
    assert_eq!(listed(&space, &["--tag", "bfs"], "name"), "cave atlas");

    for name in ["dice", "boat", "cave", "atlas"] {
        let file = format!("problems/{name}/mine.rs");
        let shown = space.run(&["--next"]).exits(0).says(&["Echo it.", &format!("Wrote {file}")]);
        assert!(!shown.out.contains("SPOILER"));
        space
            .write(&file, ECHO)
            .run(&["--next", "--lang", "ko"])
            .says(&["그대로 반환하세요.", &file]);
        space.run(&[name]).exits(0).says(&["(mine.rs)", "judge --next"]);
    }
    space.write("problems/dice/mine.rs", body("n * 1"));
    space.run(&["--next"]).exits(0).says(&["Every one of them has passed"]);
}

#[test]
fn the_keys_are_graded_only_until_the_learner_begins() {
    let space = course();
    space.run(&[]).exits(0).says(&["boat (solution.rs)", "answer key"]);
    assert!(!space.has(LOG));
    assert_eq!(listed(&space, &[], "state"), ["not_started"; 4].join(" "));

    fs::remove_file(space.root.join("problems/cave/solution.rs")).unwrap();
    space.run(&["new", "동굴"]).exits(0);
    assert!(
        !space.has("problems/동굴") && space.read("problems/cave/mine.rs").contains("(n: i32)")
    );
    space.run(&["cave"]).exits(1).says(&["cave/mine.rs"]);
    space.run(&["--tag", "exam"]).exits(1).says(&["Not started", "0 of 2 passed, with 0.0"]);
    space.run(&["--tag", "exam", "-s", "solution"]).exits(0);
    assert_eq!(listed(&space, &["--state", "failed"], "name"), "cave");
    assert_eq!(listed(&space, &["--state", "not-started"], "name"), "dice boat atlas");
}

#[test]
fn a_part_of_a_folders_name_still_makes_a_problem_of_ones_own() {
    let space = course();
    space.run(&["new", "at"]).exits(0);
    assert!(space.has("problems/at/solution.rs") && !space.has("problems/atlas/mine.rs"));
}

#[test]
fn the_log_outlasts_the_cache_line_ends_notes_a_merge_and_damage() {
    let space = course();
    space.run(&["new", "boat"]).exits(0);
    space.run(&["boat"]).exits(1);
    space.write("problems/boat/mine.rs", ECHO).run(&["run", "boat"]).exits(0);
    space.run(&["boat"]).exits(0);

    let log = space.read(LOG);
    let [start, failure, pass] = log.lines().collect::<Vec<_>>()[..] else { panic!("{log}") };
    let early = format!("2024-02-29T23:59:59Z{}", &pass[20..]);
    let merged = format!(
        "\u{feff}{pass}\r\n<<<<<<< ours\r\n{failure}\n=======\n{early}\n{start}\n{}",
        &pass[..30]
    );
    space.write(LOG, [merged.as_bytes(), b"\xff"].concat());
    let cases =
        space.read("problems/boat/cases.toml").replace("n = 1", "note_ko = '하나'\nn  = 1 # one");
    space.write("problems/boat/cases.toml", cases.replace('\n', "\r\n"));
    space.write("problems/boat/mine.rs", ECHO.replace('\n', "\r\n"));
    fs::remove_dir_all(space.root.join("target")).unwrap();

    let progress = ["state", "tries", "passed_at"].map(|field| listed(&space, &["boat"], field));
    assert_eq!(progress, ["passed", "3", "2024-02-29T23:59:59Z"]);
    space.run(&["boat"]).exits(0);
    assert_eq!(listed(&space, &["boat"], "tries"), "4");
}

#[test]
fn a_set_is_timed_from_its_start_to_each_first_pass() {
    let space = course();
    space.run(&["new", "--tag", "exam"]).exits(0);
    space.write("problems/boat/mine.rs", ECHO).run(&["boat"]).exits(0).says(&["--next --tag exam"]);

    let log = space.read(LOG);
    let pass = &log.lines().last().unwrap()[20..];
    let times = format!(
        "2023-01-01T00:00:00Z{pass}\n2023-12-31T23:30:00Z started\n2024-01-01T00:35:09Z{pass}"
    );
    let summary = space.write(LOG, times).run(&["--tag", "exam", "--quiet"]).exits(1);
    summary.says(&["1 of 2 passed", "Passed after", "boat          1:05:09"]);
}

#[test]
fn a_pass_on_the_examples_alone_says_so() {
    let space = Space::new();
    space.add("p", ECHO, format!("examples = 1\n{ONE}")).run(&[]).exits(0);
    space.run(&["--list"]).says(&["passed the examples"]);
    assert_eq!(listed(&space, &[], "examples_only"), "true");
}

#[test]
fn over_many_problems_only_what_changed_or_failed_runs_again() {
    let space = Space::new();
    for index in 1..=13 {
        space.add(&format!("p{index}"), "", format!("tags = ['all']\n{ONE}"));
    }
    let counts = body("std::fs::write(\"ran\", \"\").unwrap(); n");
    space.write("problems/p1/mine.rs", &counts).write("problems/p2/mine.rs", body("-n"));
    let runs = |flags: &[&str]| {
        let report =
            space.run(&[&["--tag", "all", "-s", "mine"], flags].concat()).says(&["p2"]).out;
        let has_run = fs::remove_file(space.root.join("ran")).is_ok();
        assert_eq!(report.contains("unchanged"), !has_run, "{report}");
        has_run
    };

    assert_eq!(
        [runs(&[]), runs(&[]), runs(&["--strict"]), runs(&["--json"])],
        [true, false, true, true]
    );
    space.write("problems/p1/cases.toml", format!("tags = ['all']\n{ONE}{ONE}"));
    assert_eq!([runs(&[]), runs(&[])], [true, false]);
    fs::remove_file(space.root.join("problems/p1/mine.log")).unwrap();
    assert!(runs(&[]));
}
