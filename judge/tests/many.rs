//! One case that stands for many inputs.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Run, Space, body};

const CASES: &str = "problems/p/cases.toml";
const SUM: &str = "fn solution(v: Vec<i32>) -> i32 { v.iter().sum() }";
const LISTS: &str = "pub fn generate(r: &mut judge::Random) -> Vec<i32> {
    let length = r.size(1..=5000); r.vec(length, |r| r.int(0..=99)) }";
/// Users keep such cases, so these hashes may never change.
const MANY: &str = "[[case]]\nseed = 1\ncount = 2000\ninput_hash = 'edb6bd41b1f96b2d'\nresult_hash = '8986463852bf98ab-8986463852bf98ab'\n";

fn summing() -> Space {
    let space = Space::new();
    space.add("p", SUM, MANY).write("problems/p/generate.rs", LISTS);
    space
}

fn grade(space: &Space, source: &str) -> Run {
    space.write("problems/p/solution.rs", source).run(&["p"])
}

#[test]
fn its_inputs_are_the_same_for_good_and_a_wrong_answer_is_found_only_with_something_to_trust() {
    let space = summing();
    grade(&space, SUM).exits(0).says(&["2000 generated inputs", "100.0"]);

    let wrong_on_long_lists = SUM.replace(".sum()", ".take(500).sum()");
    grade(&space, &wrong_on_long_lists).exits(1).says(&["cannot tell which", "reference.py"]);

    let wrong = SUM.replace("v.iter()", "v.iter().filter(|&&it| it != 73)");
    space.write("problems/p/brute.rs", SUM);
    grade(&space, &wrong).exits(1).says(&["v = [73]", "Expected 〉\t73", "Returned 〉\t0"]);
    let case = &space.json(&["p"])["problems"][0]["cases"][0];
    assert_eq!((case["count"].text(), case["args"]["v"][0].text()), ("2000", "73"));

    // A trusted file that is itself wrong must not supply an expected value.
    space.write("problems/p/brute.rs", wrong_on_long_lists);
    let run =
        space.run(&["p"]).exits(1).says(&["cannot tell which", "its own answers do not match"]);
    assert!(!run.out.contains("Expected"), "{}", run.out);
}

#[test]
fn a_crash_shows_its_input_and_the_debugger_gets_that_one() {
    let space = summing();
    let crashes = SUM.replace("v.iter()", "assert!(v[0] != 73); v.iter()");
    grade(&space, &crashes).exits(1).says(&["Runtime error", "v = [73", "solution.rs:1"]);
    let program = space.run(&["run", "p", "--case", "1", "--debug"]).exits(0).out;
    Run::of(&mut space.program(program.trim())).exits(1).says(&["v[0] != 73"]);
}

#[test]
fn global_state_makes_neither_verdict_false() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.int(1..=99) }";
    let counting = |code: &str| {
        let calls = "static CALLS: std::sync::Mutex<i32> = std::sync::Mutex::new(0);";
        body(&format!("{calls} let mut calls = CALLS.lock().unwrap(); *calls += 1; {code}"))
    };
    space.add("p", ECHO, format!("fill = {{ count = 40, seeds = [] }}\n{ONE}"));
    space
        .write("problems/p/generate.rs", generator)
        .write("problems/p/brute.rs", counting("n * *calls"));
    space.run(&["stress", "p", "--fill"]).exits(0).says(&["40 inputs"]);
    space.run(&["p"]).exits(0);

    grade(&space, &counting("n * *calls")).exits(0);
    space.write("problems/p/solution.rs", counting("if *calls == 1 && n > 9 { 0 } else { n }"));
    space.run(&["run", "p", "--case", "26", "--quiet"]).exits(1);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn global_state_in_another_language_makes_no_verdict_false() {
    let space = summing();
    let keeps_its_total = "#include <vector>\nint total;
        int solution(std::vector<int> v) { for (int x : v) total += x; return total; }";
    space.write("problems/p/reference.cpp", keeps_its_total);
    space.run(&["p", "-s", "reference.cpp"]).exits(0);

    space.write(CASES, "[[case]]\nv = [1]\nresult = 1\n");
    space.run(&["stress", "p", "--fill"]).exits(0).says(&["24 accuracy", "2000 inputs"]);
    space.run(&["p"]).exits(0);
}

#[test]
fn a_parameter_may_be_called_count_or_seed() {
    let space = Space::new();
    let source = "fn solution(seed: i32, count: i32) -> i32 { seed * count }";
    let generator =
        "pub fn generate(r: &mut judge::Random) -> (i32, i32) { (r.int(1..=99), r.int(1..=99)) }";
    space.add("p", source, "reference = 'solution'\n[[case]]\nseed = 2\ncount = 3\nresult = 6\n");
    space.write("problems/p/generate.rs", generator).run(&["stress", "p", "--fill"]).exits(0);
    space.run(&["p"]).exits(0).says(&["2000 generated inputs"]);
}

#[test]
fn bad_values_name_their_line_and_their_fix() {
    let space = Space::new();
    let rows = [
        ("[[case]]\nseed = 1\ncount = 0", ":3", "from 1 to 100000"),
        ("[[case]]\nseed = 1\ncount = 1_000_000_000", ":3", "from 1 to 100000"),
        ("[[case]]\ncount = 9", ":1", "add a line `seed"),
        ("[[case]]\nseed = 1\ncount = 9\ngrowth = 2000", ":4", "from 0 to 1024"),
        ("[[case]]\nseed = 1\ncount = 9\nresult = 1", ":1", "result_hash"),
        ("[[case]]\nseed = 1\ncount = 9\nn = 1", ":1", "keep the seed"),
        ("[[efficiency]]\nseed = 1\ncount = 9", ":3", "only a `[[case]]`"),
        (
            "\nreference = 'solutoin'\ncase = [{n = 1, result = 1}]",
            ":2",
            "did you mean `solution`?",
        ),
        ("fill = { cuont = 9 }", ":1", "did you mean `count`?"),
        ("fill = { seeds = [-1] }", ":1", "such as [1, 7]"),
        ("tags = 'kit'", ":1", "a list of words"),
        ("level = '2'", ":1", "without quotes"),
        ("order = 3", ":1", "order = { kit = 3 }"),
    ];
    for (cases, line, fix) in rows {
        space.add("p", ECHO, cases).run(&["p"]).exits(2).says(&[&format!("cases.toml{line}"), fix]);
    }
}

#[test]
#[ignore = "uses up the five seconds of a case three times; CI runs it"]
fn a_slow_solution_is_judged_on_the_inputs_that_it_reached() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.int(2..=1_000_000) }";
    let top = "reference = 'solution'\nfill = { count = 500, seeds = [] }\n";
    space.add("p", ECHO, format!("{top}{ONE}")).write("problems/p/generate.rs", generator);
    space.run(&["stress", "--fill"]).exits(0);
    // Without the written cases, only the case of many inputs can reject anything.
    let filled = space.read("problems/p/cases.toml");
    let many = &filled[filled.find("[[case]]\nseed").unwrap()..];
    space.write("problems/p/cases.toml", format!("{top}{many}"));

    let slow = |answer: &str| {
        let pause = "std::thread::sleep(std::time::Duration::from_millis(100))";
        space.write(
            "problems/p/slow.rs",
            format!("fn solution(n: i32) -> i32 {{ {pause}; {answer} }}"),
        )
    };
    let report = slow("n").run(&["-s", "slow"]).exits(0).says(&["the first ", "used up the 5 s"]);
    assert!(!report.out.contains("not checked"), "{}", report.out);
    slow("n | 1").run(&["-s", "slow", "--quiet"]).exits(1).says(&["Wrong answer"]);

    space.write("problems/p/solution.rs", "fn solution(n: i32) -> i32 { n | 1 }");
    slow("n").run(&["-s", "slow"]).exits(0).says(&["not checked"]);
}

#[test]
fn without_a_hash_the_checker_judges_each_answer() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.int(1..=9) }";
    let checker = "pub fn check(n: i32, _: f64, half: f64) -> Result<(), String> {
        if half * 2.0 == f64::from(n) { Ok(()) } else { Err(\"not the half\".into()) } }";
    let right = "fn solution(n: i32) -> f64 { f64::from(n) / 2.0 }";
    space.add("p", right, "[[case]]\nseed = 1\ncount = 50");
    space.write("problems/p/generate.rs", generator).write("problems/p/check.rs", checker);
    assert!(!space.run(&["p"]).exits(0).out.contains("not checked"));

    let first_call_only = "static mut CALLS: i32 = 0;
        pub fn check(_: i32, _: f64, _: f64) -> Result<(), String> {
            if unsafe { CALLS += 1; CALLS } == 1 { Ok(()) } else { Err(\"reused\".into()) } }";
    space.write("problems/p/check.rs", first_call_only).run(&["p"]).exits(0);
    space.write("problems/p/check.rs", checker);

    space.write("problems/p/solution.rs", "fn solution(n: i32) -> f64 { f64::from(n / 2) }");
    space.run(&["p"]).exits(1).says(&["not the half"]);
}
