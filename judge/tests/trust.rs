//! No wrong expected value is written in silence, and no line of the user's is dropped in silence.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Run, Space, body};

const CASES: &str = "problems/p/cases.toml";
const GENERATOR: &str = "problems/p/generate.rs";
const NUMBERS: &str = "pub fn generate(r: &mut judge::Random) -> i32 { r.int(1..=999) }\n";
const FILL: [&str; 3] = ["stress", "p", "--fill"];
const STRESS: [&str; 6] = ["stress", "p", "--seed", "1", "--runs", "500"];

fn echoing() -> Space {
    let space = Space::new();
    space.add("p", ECHO, format!("reference = \"solution\"\n{ONE}")).write(GENERATOR, NUMBERS);
    space
}

#[test]
fn the_named_reference_judges_others_but_never_itself() {
    let space = echoing();
    space.write("problems/p/mine.rs", body("n.min(7)"));
    space.run(&[&STRESS[..], &["-s", "mine"]].concat()).exits(1).says(&["n = 8"]);
    space.run(&[&STRESS[..], &["-s", "solution"]].concat()).exits(0).says(&["were not checked"]);

    let before = space.read(CASES);
    let shown = space.run(&["stress", "p", "--sample", "--seed", "1"]).exits(0).out;
    assert_eq!((shown.matches("Expected").count(), space.read(CASES)), (5, before));
}

#[test]
fn trusted_files_that_disagree_are_the_problems_fault() {
    let space = echoing();
    let before = space.read(CASES);
    space.write("problems/p/brute.rs", body("n.min(900)")).write("problems/p/mine.rs", ECHO);
    space.run(&FILL).exits(2).says(&["disagree", "solution.rs", "brute.rs", "n = 9"]);
    space.run(&[&STRESS[..], &["-s", "mine"]].concat()).exits(2).says(&["disagree", "n = 901"]);
    assert_eq!(space.read(CASES), before);
}

#[test]
fn a_checker_that_rejects_a_trusted_answer_is_the_problems_fault() {
    let space = echoing();
    let checker = "pub fn check(_: i32, _: i32, n: i32) -> Result<(), String> {
        if n < 900 { Ok(()) } else { Err(\"too large\".into()) } }";
    space.write("problems/p/check.rs", checker).write("problems/p/mine.rs", ECHO);
    let mentions = ["rejects the expected answer", "n = 9", "too large"];
    space.run(&FILL).exits(2).says(&mentions);
    space.run(&[&STRESS[..], &["-s", "mine"]].concat()).exits(2).says(&mentions);
    space.write(CASES, "[[case]]\nn = 950\nresult = 950").run(&["p"]).exits(2).says(&mentions[..1]);
}

#[test]
fn a_generator_with_a_todo_is_unfinished_but_what_it_once_filled_still_opens() {
    let space = echoing();
    space.run(&FILL).exits(0);
    let quoted = "# From generate.rs: TODO: n is odd\n[[case]]\nseed";
    let before = space.read(CASES).replace("[[case]]\nseed", quoted);
    space.write(CASES, &before).write(GENERATOR, format!("// TODO\n// n is odd\n{NUMBERS}"));

    for command in [&FILL[..], &STRESS] {
        space.run(command).exits(2).says(&["unfinished", "n is odd", "delete the word"]);
    }
    space.run(&["stress", "p", "--sample"]).exits(0).says(&["Sample 5", "n is odd"]);
    space.run(&["p"]).exits(0);
    assert_eq!(space.read(CASES), before);

    space.write(GENERATOR, format!("// Checked.\n{NUMBERS}")).run(&FILL).exits(0);
    assert!(!space.read(CASES).contains("TODO"));
}

#[test]
fn fill_is_up_to_date_only_until_something_changes_and_keeps_the_users_lines() {
    let space = echoing();
    space.run(&FILL).exits(0);
    let filled = space.read(CASES);
    let refill = |cases: &str| -> Run {
        let run = space.write(CASES, cases).run(&FILL).exits(0).says(&["Wrote 24"]);
        space.run(&FILL).exits(0).says(&["up to date"]);
        run
    };

    refill(&format!("any_order = true\n{filled}"));
    refill(&format!("{filled}\n[[case]]\nn = 5000\nresult = 5000\n"));

    let mine = "# why\n[[case]]\nn = 7777\nresult = 7777\n";
    refill(&filled.replacen("# <<<", &format!("{mine}# <<<"), 1)).says(&["were kept"]);
    assert!(space.read(CASES).split("# >>>").next().unwrap().contains("n = 7777\nresult = 7777"));
    assert_eq!(space.read(CASES).matches("# why").count(), 1);

    let edited = filled.replacen("time_limit_ms = 400", "time_limit_ms = 4321", 1);
    refill(&edited).says(&["had been edited", "4321"]);
    assert_eq!(
        (space.read(CASES), space.read("target/judge/before-fill/p.toml")),
        (filled.clone(), edited)
    );

    // Format version 2 did not list the cases on the end mark.
    let unlisted: Vec<&str> = filled.lines().map(|line| line.split(" [").next().unwrap()).collect();
    refill(&unlisted.join("\n")).says(&["did not list their cases"]);
    assert_eq!(space.read(CASES), filled);
}

#[test]
fn fill_says_when_its_cases_test_little() {
    let space = echoing();
    space.write("problems/p/solution.rs", body("i32::from(n < 2000)"));
    space.run(&FILL).exits(0).says(&["test little", "the same answer, 1"]);
    let space = echoing();
    space.write("problems/p/solution.rs", "fn solution(n: i32) -> f64 { n.into() }");
    space.run(&FILL).exits(0).says(&["no case of many inputs", "tolerance"]);
}

#[test]
fn at_most_one_efficiency_case_has_an_answer_that_needs_no_work() {
    let space = echoing();
    space
        .write("problems/p/solution.rs", body("if n % 3 == 1 { n } else { -1 }"))
        .run(&FILL)
        .exits(0);
    let cases = space.read(CASES);
    let (_, efficiency) = cases.split_once("[[efficiency]]").unwrap();
    assert!(
        efficiency.matches("result = ").count() == 5 && efficiency.matches("= -1").count() <= 1
    );
}

#[test]
#[ignore = "needs Python, and waits for a slow reference"]
fn a_limit_is_for_rust_and_python_gets_an_allowance() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.size(1..=100_000) as i32 }";
    let waits = "import time\ndef solution(n):\n    if n > 9999: time.sleep(0.42)\n    return n\n";
    space.add("p", ECHO, ONE).write(GENERATOR, generator).write("problems/p/reference.py", waits);
    space.run(&FILL).exits(0);
    assert!(space.read(CASES).contains("time_limit_ms = 400\n"));
    space.run(&["run", "p", "-s", "reference.py", "--case", "e1"]).exits(0);
}

#[test]
#[ignore = "waits for a reference to run out of time"]
fn a_slow_reference_gets_smaller_inputs_and_what_it_missed_is_tried_again() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.size(1..=5000) as i32 }";
    let slow = body("while n > 30 && std::fs::exists(\"busy\").unwrap() {} n");
    space.add("p", ECHO, ONE).write(GENERATOR, generator).write("problems/p/brute.rs", slow);
    space.write("busy", "").run(&FILL).exits(0).says(&["no efficiency case", "2000 inputs"]);
    assert!(space.read(CASES).contains("\ngrowth = "));

    std::fs::remove_file(space.root.join("busy")).unwrap();
    space.run(&FILL).exits(0).says(&["1 efficiency"]);
    space.run(&["p"]).exits(0);
}
