//! No command turns a wrong or a slow file into the truth.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Space, body};

const CASES: &str = "problems/p/cases.toml";
const KEY: &str = "problems/p/solution.rs";
const GENERATOR: &str = "problems/p/generate.rs";
const SIZES: &str = "pub fn generate(r: &mut judge::Random) -> i32 { r.size(1..=100_000) as i32 }";
const FILL: [&str; 3] = ["stress", "p", "--fill"];

fn filled(top: &str) -> Space {
    let space = Space::new();
    space.add("p", ECHO, format!("reference = 'solution'\n{top}\n{ONE}"));
    space.write(GENERATOR, SIZES).run(&FILL).exits(0);
    space
}

fn without_marks(space: &Space) -> String {
    space.read(CASES).lines().filter(|line| !line.starts_with("# >>>")).collect()
}

#[test]
fn a_file_that_fails_a_stored_answer_is_not_trusted() {
    let space = filled("");
    let before = space.read(CASES);
    // Only the case at full size shows the first, and only the hash of many inputs the second.
    for slip in ["n.min(99_999)", "if (100..2000).contains(&n) { 0 } else { n }"] {
        space.write(KEY, body(slip)).write("problems/p/mine.rs", ECHO);
        for command in [&FILL[..], &["stress", "p", "--save"]] {
            space.run(command).exits(2).says(&["not trusted", "answer key", "delete the filled"]);
        }
        assert_eq!(space.read(CASES), before);
    }

    space.write(KEY, ECHO).write("problems/p/brute.rs", body("n.min(99_999)"));
    space.run(&["stress", "p"]).exits(2).says(&["brute.rs: the reference is not trusted"]);
}

#[test]
fn another_answer_within_the_tolerance_replaces_none() {
    let space = Space::new();
    let key = "fn solution(n: i32) -> f64 { f64::from(n) }";
    space.add("p", key, format!("reference = 'solution'\n{ONE}"));
    space.write(GENERATOR, SIZES).run(&FILL).exits(0);

    let before = without_marks(&space);
    space.write(KEY, key.replace("(n)", "(n) + 1e-8")).run(&FILL).exits(0).says(&["Wrote"]);
    assert_eq!(without_marks(&space), before);
}

#[test]
#[ignore = "waits for a reference to run out of time; CI runs it"]
fn a_reference_that_is_slow_today_costs_no_case() {
    for top in ["", "fill = { challenge_seeds = [4], challenge_limit_ms = 900 }"] {
        let space = filled(top);
        let before = without_marks(&space);
        space.write(KEY, body("while n > 20 { std::thread::park() } n")).run(&FILL).exits(0);
        assert_eq!(without_marks(&space), before);
    }
}

#[test]
fn a_generator_that_walks_a_hash_set_fills_nothing() {
    let space = filled("fill = { count = 50 }");
    let before = space.read(CASES);
    let unsteady = "pub fn generate(_: &mut judge::Random) -> i32 {
        std::collections::HashSet::<i32>::from_iter(1..=999).into_iter().next().unwrap() }";
    space.write(GENERATOR, unsteady).run(&FILL).exits(2).says(&["same seed", "BTreeSet"]);
    assert_eq!(space.read(CASES), before);
}

#[test]
#[ignore = "needs Python and C++"]
fn a_flag_that_the_first_input_sets_never_reaches_the_hash() {
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 {
        if matches!(r.size(0..=50), 0 | 50) { 1 } else { r.int(1..=99) } }";
    let references = [
        ("cpp", "int odd = 0;\nint solution(int n) { odd |= n % 2; return odd; }"),
        (
            "py",
            "import sys\ndef solution(n):\n    sys.odd = getattr(sys, 'odd', 0) | n % 2\n    return sys.odd",
        ),
    ];
    for (extension, reference) in references {
        let space = Space::new();
        space.add("p", body("n % 2"), format!("fill = {{ count = 60, seeds = [] }}\n{ONE}"));
        space
            .write(GENERATOR, generator)
            .write(&format!("problems/p/reference.{extension}"), reference);
        space.run(&FILL).exits(0).says(&["60 inputs"]);
        space.run(&["p"]).exits(0);
    }
}
