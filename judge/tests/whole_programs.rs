//! With `stdio = true`, a program that has a `main`, reads stdin and prints.

use pretty_assertions::assert_eq;

use crate::support::{Run, Space};

const CASES: &str = "stdio = true\n[[case]]\ninput = \"2 3\"\nresult = \"5\"\n";
const SERVED: &str = "fn solution(input: String) -> String {
    input.split(' ').map(|it| it.parse::<i32>().unwrap()).sum::<i32>().to_string() }";

/// Its fourth line is `code`, which has the input's `numbers`.
fn program(code: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let numbers: Vec<i32> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
            {code}
        }}\n"
    )
}

fn sum() -> String {
    program(r#"println!("{}", numbers.iter().sum::<i32>());"#)
}

#[test]
fn it_gets_true_verdicts() {
    let helper = "fn solution(a: i32, b: i32) -> i32 { a + b }";
    let deep =
        "fn deep(n: u32) -> u32 { if n == 0 { 5 } else { std::hint::black_box(deep(n - 1)) } }";
    let none: &[&str] = &[];
    Space::new().expect_verdicts(&[
        (
            program(r#"print!("{}", solution(numbers[0], numbers[1])); std::process::exit(0)"#)
                + helper,
            CASES,
            "accepted",
            none,
        ),
        (program(r#"println!("{}", deep(3_000_000));"#) + deep, CASES, "accepted", none),
        (program(r#"println!("{}", numbers[0]);"#), CASES, "wrong_answer", none),
        (program("numbers[2];"), CASES, "runtime_error", &["solution.rs:4", "out of bounds"]),
        (
            r#"fn main() -> Result<(), &'static str> { println!("5"); Err("no") }"#.into(),
            CASES,
            "runtime_error",
            &["\"no\""],
        ),
        (program(r#"loop { println!("{:9999}", 1); }"#), CASES, "output_limit", none),
        (
            program(r#"let line = "x".repeat(9999); loop { eprintln!("{line}"); }"#),
            CASES,
            "output_limit",
            none,
        ),
        (program("todo!()") + SERVED, CASES, "accepted", none),
        (
            sum(),
            "[[case]]\ninput = \"2 3\"\nresult = \"5\"\n",
            "compile_error",
            &["no `fn solution`"],
        ),
    ]);
}

#[test]
fn it_is_run_and_debugged_and_shows_no_memory_that_is_not_its_own() {
    let space = Space::new();
    let shown = space.add("p", sum(), CASES).run(&["run", "p"]).exits(0).out;
    assert!(shown.contains("2 3") && !shown.contains("MB"), "{shown}");

    let program = space.run(&["run", "p", "--debug"]).exits(0).out;
    assert_eq!(Run::of(&mut space.program(program.trim_end())).exits(0).out.trim_end(), "5");

    for site in [&["programmers"][..], &["leetcode", "--name", "f"]] {
        let export = space.run(&[&["export", "p", "--to"], site].concat());
        export.exits(2).says(&["whole program", "fn solution(input: String)"]);
    }
}

#[test]
fn it_is_stressed_and_trusted() {
    let space = Space::new();
    let slip = program(r#"println!("{}", numbers[0].abs() + numbers[1]);"#);
    space
        .add("p", slip + "fn helper(n: u8) -> u8 { n }", CASES)
        .write("problems/p/reference.rs", sum());
    space.run(&["stress", "p", "--init"]).exits(0);
    space.run(&["new", "p", "-s", "mine"]).exits(0);
    assert!(space.read("problems/p/mine.rs").contains("solution(input: String) -> String"));

    let pairs = r#"pub fn generate(r: &mut judge::Random) -> String { format!("{} {}", r.int(-9..=9), r.int(-9..=9)) }"#;
    space.write("problems/p/generate.rs", pairs);
    space.run(&["stress", "p", "--seed", "1"]).exits(1).says(&["\"-1 0\""]);
}

#[test]
#[ignore = "needs C++"]
fn in_cpp_it_has_a_deep_stack() {
    let deep = r#"#include <cstdio>
        int deep(int n) { volatile char room[64] = {5}; if (n) deep(n - 1); return room[0]; }
        int main() { printf("%d", deep(1000000)); }"#;
    let space = Space::new();
    space.add("p", SERVED, CASES).write("problems/p/reference.cpp", deep);
    space.run(&["p", "-s", "reference.cpp"]).exits(0);
}

#[test]
fn a_panic_inside_std_is_traced_to_its_line() {
    let overflows = program("numbers.iter().map(|_| i32::MAX).sum::<i32>();");
    Space::new().expect_verdicts(&[(overflows, CASES, "runtime_error", &["solution.rs:4"][..])]);
}
