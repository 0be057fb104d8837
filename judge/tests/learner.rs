//! A course problem, where `solution.rs` is the key and `mine.rs` is the learner's.

use pretty_assertions::assert_eq;

use crate::support::{Space, body};

const KEY: &str = "pub fn solution(a: i32, b: i32) -> i32 { a - b }\n";
const CASES: &str = "reference = 'solution'\nexamples = 1
[[case]]\nb = 1\na = 3\nresult = 2
[[case]]\na = 70000\nb = 1\nresult = 69999\n";
const MINE: &str = "problems/p/mine.rs";

fn course() -> Space {
    let space = Space::new();
    space.add("p", KEY, CASES);
    space
}

#[test]
fn parameters_of_other_names_are_bound_by_position() {
    let space = course();
    for header in ["x: i32, y: i32", "b: i32, c: i32", "result: i32, note: i32"] {
        let names: Vec<&str> = header.split(", ").map(|it| it.trim_end_matches(": i32")).collect();
        space.write(MINE, format!("fn solution({header}) -> i32 {{ {} }}", names.join(" - ")));
        space.run(&["-s", "mine"]).exits(0);
    }
    space.write(MINE, "fn solution(b: i32, a: i32) -> i32 { a - b }").run(&["-s", "mine"]).exits(0);
}

#[test]
fn the_key_may_be_deleted() {
    let space = course();
    std::fs::remove_file(space.root.join("problems/p/solution.rs")).unwrap();
    space.write("problems/p/cases.toml", CASES.replace("b = 1\na = 3", "a = 3\nb = 1"));
    space.write(MINE, "fn solution(x: i32, y: i32) -> i32 { x - y }").run(&["-s", "mine"]).exits(0);
}

#[test]
fn a_signature_that_does_not_fit_is_the_files_fault_and_a_broken_case_is_not() {
    let space = course();
    for source in [body("n"), KEY.replace("i32", "i16"), KEY.replace("i32 { a - b", "bool { a > b")]
    {
        let run = space.write(MINE, source).run(&["-s", "mine"]).exits(1);
        assert!(!run.says(&["mine.rs: the signature", "README.md"]).out.contains("cases.toml"));
    }
    space.write(MINE, KEY).write("problems/p/cases.toml", format!("{CASES}[[case]]\na = 1"));
    space.run(&["-s", "mine"]).exits(2).says(&["cases.toml:11", "no `b`"]);
}

#[test]
fn run_shows_the_examples_and_ones_own_tries_but_no_hidden_test() {
    let space = course();
    space.write("problems/p/cases.toml", format!("{CASES}[[case]]\na = 9\nb = 4\n"));
    let document = space.json(&["run"]);
    let cases = document["problems"][0]["cases"].items();
    assert_eq!(cases.iter().map(|it| it["actual"].text()).collect::<Vec<_>>(), ["2", "5"]);
    space.run(&["run", "--case", "2"]).exits(0).says(&["69999"]);
}

#[test]
fn no_message_gives_away_a_mistake_or_advises_loosening_the_cases() {
    let space = Space::new();
    let cases = "reference = 'solution'\n[[case]]\nn = 1\nresult = [1, 2]\n";
    space.add("p", "fn solution(n: i32) -> [i32; 2] { [2, n] }", cases);
    space.write("problems/p/mistakes/forgets_zero.rs", "");
    assert!(!space.run(&[]).exits(1).out.contains("any_order"));
    for name in ["other", "mistakes/x"] {
        assert!(!space.run(&["-s", name]).exits(2).out.contains("forgets_zero"));
    }
    space.run(&["-s", "mistakes/forget_zero"]).says(&["did you mean `mistakes/forgets_zero`"]);
}
