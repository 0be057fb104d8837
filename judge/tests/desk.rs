//! A learner's own folder: warnings, the debugger, and practice files.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Run, Space, body};

const PAGE: &str = "제한사항\n1 ≤ n ≤ 777\n입출력 예\nn\tresult\n1\t1\n";

fn new(space: &Space, name: &str) -> Run {
    space.paste(&["new", name, "--from", "-"], PAGE).exits(0)
}

#[test]
fn warnings_come_with_run_and_with_a_failure_even_from_the_cache() {
    let space = Space::new();
    let source = "fn solution(n: usize) -> usize { if n - 2 >= 0 { n } else { 0 } }";
    space.add("p", source, "[[case]]\nn = 2\nresult = 2\n");
    assert!(!space.run(&["p"]).exits(0).out.contains("warning"));
    space.run(&["run", "p"]).exits(0).says(&["comparison is useless", "solution.rs:1"]);
    space.add("p", source, ONE).run(&["p"]).exits(1).says(&["comparison is useless"]);

    new(&space, "stub");
    let stub = space.run(&["run", "stub"]).exits(1);
    assert!(!(stub.out + &stub.err).contains("warning"));
}

const DOUBLE: &str = "fn solution(n: i32) -> i32 {\n    let doubled = n * 2;\n    doubled\n}\n";
const TWO_CASES: &str = "case = [{ n = 1, result = 2 }, { n = 21, result = 42 }]";

fn debug_program(space: &Space) -> String {
    let run = space.add("p", DOUBLE, TWO_CASES).run(&["run", "p", "--case", "2", "--debug"]);
    run.exits(0).out.trim_end().into()
}

#[test]
fn debug_prints_a_program_that_runs_one_case_by_itself() {
    let space = Space::new();
    assert_eq!(Run::of(&mut space.program(debug_program(&space))).exits(0).out.trim_end(), "42");

    space.run(&["run", "p", "--case", "3", "--debug"]).exits(2).says(&["no case 3"]);
    space.run(&["run", "p", "--debug", "--json"]).exits(2).says(&["leave out"]);
    assert_eq!(space.add("p", body("n +"), ONE).run(&["run", "p", "--debug"]).exits(1).out, "");
}

#[test]
#[ignore = "needs gdb"]
fn gdb_stops_at_the_last_line_and_reads_a_variable() {
    let space = Space::new();
    let program = debug_program(&space);
    let steps = ["break solution.rs:3", "run", "print doubled"].map(|step| ["-ex", step]);
    let mut gdb = space.program("gdb");
    Run::of(gdb.arg("-batch").args(steps.as_flattened()).arg(program)).says(&[
        "solution.rs:3",
        "3\t    doubled\n",
        "$1 = 42",
    ]);
}

#[test]
fn a_full_score_on_the_examples_alone_gives_the_next_command() {
    let space = Space::new();
    new(&space, "p");
    space.write("problems/p/solution.rs", ECHO).run(&["p"]).exits(0);
    let hint = space.run(&["p"]).exits(0).err;
    assert!(hint.lines().count() == 1 && hint.contains("judge stress p"), "{hint}");

    space.write("problems/p/brute.rs", ECHO).run(&["stress", "p", "--fill"]).exits(0);
    assert_eq!(space.run(&["p"]).exits(0).err, "");
}

#[test]
fn a_practice_file_has_only_the_signature_and_replaces_nothing() {
    let space = Space::new();
    let solved =
        "//! Spoiler.\ntype Row = Vec<i64>;\npub fn solution(xs: Row) -> i64 { xs.iter().sum() }";
    space.add("p", solved, "case = [{ xs = [1], result = 1 }]");
    space.run(&["new", "p", "--solution", "mine"]).exits(0).says(&["judge p -s mine"]);
    let blank = space.read("problems/p/mine.rs");
    assert!(blank.contains("solution(xs: Vec<i64>) -> i64") && !blank.contains("Spoiler"));
    space.run(&["p", "--solution", "mine"]).exits(1).says(&["not yet implemented"]);

    space.write("problems/p/mine.rs", "// mine");
    let rows = [("mine", "already exists"), ("../out", "cannot be"), ("generate", "cannot be")];
    for (name, cause) in rows {
        space.run(&["new", "p", "--solution", name]).exits(2).says(&[cause]);
    }
    assert_eq!(space.read("problems/p/mine.rs"), "// mine");
    space.run(&["new", "other", "--solution", "mine"]).exits(2);
    assert!(!space.has("problems/other"));
}

#[test]
fn run_shows_what_a_case_without_a_result_returns() {
    let space = Space::new();
    space.add("p", DOUBLE, "[[case]]\nn = 21\n").run(&["run", "p"]).exits(0).says(&["42"]);
    space.run(&["p"]).exits(2).says(&["cases.toml:1", "result"]);
}

#[test]
fn a_file_is_compiled_in_whichever_edition_takes_it() {
    let chain = "if let Some(m) = Some(n) && m > 0 { m } else { 0 }";
    Space::new().expect_verdicts(&[
        (body(chain), ONE, "accepted", &[]),
        (body("let gen = n; gen"), ONE, "accepted", &[]),
        (body(&chain.replace("{ 0 }", "{ \"\" }")), ONE, "compile_error", &["mismatched types"]),
    ]);
}

#[test]
fn a_grid_with_a_paragraph_for_each_row_is_one_table_in_the_readme() {
    let space = Space::new();
    let page = format!("문제 설명\n| 1 | 2 |\n\n| 3 | 4 |\n\n| 5 | 6 |\n\n{PAGE}");
    space.paste(&["new", "p", "--from", "-"], &page).exits(0);
    let readme = space.read("problems/p/README.md");
    assert!(readme.contains("| 1 | 2 |\n| --- | --- |\n| 3 | 4 |\n| 5 | 6 |\n"), "{readme}");
}

#[test]
fn words_are_listed_and_only_maps_are_drawn() {
    let space = Space::new();
    let source = "fn solution(rows: Vec<String>) -> usize { rows.len() }";
    let rows = [
        ("'ICN', 'JFK'", "[\"ICN\", \"JFK\"]"),
        ("'09:10', '10:01'", "[\"09:10\", \"10:01\"]"),
        ("'S.#', '..E'", "2×3"),
    ];
    for (items, shown) in rows {
        space.add("p", source, format!("[[case]]\nrows = [{items}]\nresult = 0"));
        space.run(&["p"]).exits(1).says(&[shown]);
    }
}
