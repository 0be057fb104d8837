//! Other kinds of answer, in every command: a checker, in place, stdin and stdout, wrapping.

use pretty_assertions::assert_eq;

use crate::support::{ONE, Run, Space, body};

const TO_LEETCODE: [&str; 6] = ["export", "p", "--to", "leetcode", "--name", "answer"];
const TO_PROGRAMMERS: [&str; 4] = ["export", "p", "--to", "programmers"];
const SOLUTION: &str = "problems/p/solution.rs";
const CHECKER: &str = "problems/p/check.rs";
const CASES: &str = "problems/p/cases.toml";

/// Any factor above 1 will do. The brute force gives the least, and the solution the greatest.
fn factors() -> Space {
    let space = Space::new();
    let checker = "pub fn check(n: i32, _expected: i32, actual: i32) -> Result<(), String> {
        if actual > 1 && n % actual == 0 { Ok(()) } else { Err(format!(\"{actual} is no factor\")) } }";
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.int(2..=999) }";
    space.add("p", body("n"), "[[case]]\nn = 6\nresult = 2\n").write(CHECKER, checker);
    space.write("problems/p/brute.rs", body("(2..=n).find(|d| n % d == 0).unwrap()"));
    space.write("problems/p/generate.rs", generator);
    space
}

#[test]
fn a_checker_accepts_any_valid_answer_in_every_command() {
    let space = factors();
    for command in [&["p"][..], &["run", "p"], &["stress", "p", "--runs", "300"]] {
        space.run(command).exits(0);
    }
    assert_eq!(space.json(&["compare", "p"])["problems"].items().len(), 2);
    space.run(&TO_LEETCODE).exits(0).says(&["Checked"]);
    space.run(&["stress", "p", "--fill"]).exits(0);
    space.run(&["p", "--quiet"]).exits(0).says(&["30/30"]);
}

#[test]
fn a_checker_says_why_it_rejects_and_stress_shrinks_by_it() {
    let space = factors();
    space.write(SOLUTION, body("4 + 0 * n")).run(&["p"]).exits(1).says(&["4 is no factor"]);

    space.write(SOLUTION, body("if n < 100 { n } else { 2 }"));
    let found = space.json(&["stress", "p", "--seed", "1"]);
    assert!((101.0..120.0).contains(&found["case"]["args"]["n"].number()));
    assert!(found["case"]["message"].text().contains("2 is no factor"));
}

#[test]
fn a_faulty_checker_is_the_problems_fault() {
    let space = factors();
    let header = "pub fn check(_: i32, _: i32, _: i32) -> Result<(), String>";
    let rows = [
        (format!("{header} {{\n todo!() }}"), "check.rs:2"),
        (format!("{header} {{ nothing }}"), "does not compile"),
        (header.replace("Result<(), String>", "bool { true }"), "Result<(), String>"),
        (header.replacen("i32", "String", 1) + " { Ok(()) }", "wrong signature"),
    ];
    for (checker, mention) in rows {
        space.write(CHECKER, checker).run(&["p"]).exits(2).says(&["check.rs", mention]);
    }
}

#[test]
#[ignore = "waits for a checker to run out of time; CI runs it"]
fn a_checker_that_hangs_is_the_problems_fault() {
    let hangs = "pub fn check(_: i32, _: i32, _: i32) -> Result<(), String> { loop { std::thread::park() } }";
    factors().write(CHECKER, hangs).run(&["p"]).exits(2).says(&["check.rs", "longer than"]);
}

#[test]
fn a_check_file_with_a_solution_stays_an_approach() {
    let space = factors();
    space.write(CHECKER, body("n / 3")).run(&["p"]).exits(1);
    space.run(&["p", "--solution", "check"]).exits(0);
}

const FLIP: &str = "fn solution(k: i32, xs: &mut Vec<i32>) { xs[..k as usize].reverse() }";

fn in_place() -> Space {
    let space = Space::new();
    let page = "Input: k = 2, xs = [1,2,3]\nOutput: [2,1,3]\nConstraints:\n\
        1 <= k <= xs.length <= 500\n0 <= xs[i] <= 99\n";
    let starter = "public void flipFront(int k, int[] xs) {";
    space.paste(&["new", "p", "--from", "-", "--signature", starter], page).exits(0);
    assert!(space.read(SOLUTION).contains("pub fn solution(k: i32, xs: &mut Vec<i32>) {"));
    space.write(SOLUTION, FLIP).write("problems/p/brute.rs", FLIP.replace("Vec<i32>", "[i32]"));
    space
}

#[test]
fn a_function_that_returns_nothing_is_judged_by_what_it_changes() {
    let space = in_place();
    space.run(&["compare", "p"]).exits(0);
    space.run(&["stress", "p", "--fill"]).exits(0);
    let export = space.run(&TO_LEETCODE[..4]).exits(0).says(&["Checked"]).out;
    let site = "struct Solution; fn main() { let mut v = vec![1, 2]; \
        Solution::flip_front(2, &mut v); print!(\"{v:?}\") }";
    assert_eq!(space.run_rust(&(export + site)).exits(0).out, "[2, 1]");

    space.write(SOLUTION, FLIP.replace("reverse()", "rotate_left(1)")).run(&["p"]).exits(1);
    let found = space.json(&["stress", "p", "--seed", "1"]);
    assert_eq!(found["case"]["args"]["xs"].items().len(), 3);
}

const STARS: &str = "pub fn solution(input: String) -> String {
    let sides: Vec<usize> = input.split_whitespace().map(|side| side.parse().unwrap()).collect();
    (\"*\".repeat(sides[0]) + \"  \\n\").repeat(sides[1]) + \"\\n\" }";

fn stars() -> Space {
    let space = Space::new();
    let page = "문제 설명\n별을 출력하세요.\n입출력 예\n입력 #1\n3 2\n출력 #1\n***\n***\n입력 #2\n1 1\n출력 #2\n*\n";
    let generator = "pub fn generate(r: &mut judge::Random) -> String {
        format!(\"{} {}\", r.size(1..=30), r.size(1..=30)) }";
    space.paste(&["new", "p", "--from", "-"], page).exits(0).says(&["stdin", "Examples read: 2"]);
    space.write(SOLUTION, STARS).write("problems/p/generate.rs", generator);
    space
}

#[test]
fn printed_text_may_differ_only_at_the_ends_of_lines() {
    let space = stars();
    space.run(&["p"]).exits(0);
    space.write("problems/p/brute.rs", STARS.replace("  \\n", "\\r\\n"));
    space.run(&["stress", "p", "--runs", "100"]).exits(0);
    space.run(&["stress", "p", "--fill"]).exits(0);
    space.run(&["p"]).exits(0);

    for wrong in [STARS.replace("  \\n", "\\n "), STARS.replace("  \\n", "\\n\\n")] {
        space.write(SOLUTION, wrong).run(&["p", "--fail-fast"]).exits(1);
    }
    space.write(SOLUTION, body("n")).run(&["p"]).exits(2).says(&["stdio"]);
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn a_reference_may_read_stdin_or_work_in_place() {
    let space = stars();
    let programs = [
        ("py", "a, b = map(int, input().split())\nfor _ in range(b): print('*' * a)"),
        ("js", "process.stdin.on('data', (d) => { const [a, b] = `${d}`.split(' ').map(Number);
            console.log(('*'.repeat(a) + '\\n').repeat(b)) })"),
        ("java", "class Solution { public static void main(String[] x) { var s = new java.util.Scanner(System.in);
            System.out.print((\"*\".repeat(s.nextInt()) + \"\\n\").repeat(s.nextInt())); } }"),
        ("cpp", "#include <iostream>\nint main() { int a, b; std::cin >> a >> b;
            while (b--) std::cout << std::string(a, '*') << '\\n'; }"),
    ];
    for (extension, program) in programs {
        space.write(&format!("problems/p/reference.{extension}"), program);
    }
    assert_eq!(space.run(&["compare", "p"]).exits(0).out.matches("Passed").count(), 5);
    space.run(&["stress", "p", "--runs", "10"]).exits(0).says(&["reference.py"]);

    let space = in_place();
    let functions = [
        ("py", "def solution(k, xs): xs[:k] = xs[:k][::-1]"),
        ("js", "function solution(k, xs) { xs.splice(0, k, ...xs.slice(0, k).reverse()) }"),
        (
            "java",
            "class Solution { void solution(int k, int[] v) {
            for (int i = 0; i < --k; i++) { int x = v[i]; v[i] = v[k]; v[k] = x; } } }",
        ),
        (
            "cpp",
            "#include <algorithm>\n#include <vector>
            void solution(int k, std::vector<int>& v) { std::reverse(v.begin(), v.begin() + k); }",
        ),
    ];
    for (extension, function) in functions {
        space.write(&format!("problems/p/reference.{extension}"), function);
    }
    assert_eq!(space.run(&["compare", "p"]).exits(0).out.matches("Passed").count(), 6);
}

const WRAPS: &str = "fn solution(n: u32) -> i32 { (n - 2) as i32 + 2 }";

#[test]
fn arithmetic_wraps_only_where_the_problem_says_so() {
    let space = Space::new();
    space.add("p", WRAPS, ONE).run(&["p"]).exits(1).says(&["attempt to subtract with overflow"]);
    space.write(CASES, format!("overflow_checks = false\n{ONE}")).run(&["p"]).exits(0);

    let generator = "pub fn generate(r: &mut judge::Random) -> u32 { r.int(0..=3) }";
    space.write("problems/p/generate.rs", generator).write("problems/p/brute.rs", body("n"));
    space.run(&["stress", "p", "--runs", "50"]).exits(0);
    space.run(&TO_LEETCODE).exits(0).says(&["Checked"]);
    space.write(CASES, ONE).run(&["p"]).exits(1);
}

#[test]
#[ignore = "needs Node and the wasm target"]
fn each_kind_exports_to_programmers() {
    let wrapping = Space::new();
    wrapping.add("p", WRAPS, format!("overflow_checks = false\n{ONE}"));
    for space in [factors(), in_place(), wrapping] {
        space.run(&TO_PROGRAMMERS).exits(0).says(&["Checked on Node"]);
    }

    let space = stars();
    space.run(&[&TO_PROGRAMMERS[..], &["-o", "out.js"]].concat()).exits(0).says(&["Checked"]);
    let input = std::fs::File::open(space.write("input", "2 1\n").root.join("input")).unwrap();
    let printed = Run::of(space.program("node").arg("out.js").stdin(input)).exits(0).out;
    assert_eq!(printed.trim_end(), "**");
}

#[test]
fn a_page_sets_the_order_and_the_tolerance_that_it_allows() {
    let lists = "Input: xs = [2,4]\nOutput: [2,4]";
    let floats = "Input: n = 3\nOutput: 0.3333";
    let rows = [
        ("You may return the answer in any order.", lists, Some("any_order = true")),
        ("The order of the output does not matter.", lists, Some("any_order = true")),
        ("반환하는 배열의 순서는 상관없습니다.", lists, Some("any_order = true")),
        ("The operations can be performed in any order. Return the list.", lists, None),
        ("Answers within 10<sup>-4</sup> are accepted.", floats, Some("tolerance = 1e-4")),
        ("정답과의 오차가 0.001 이하이면 됩니다.", floats, Some("tolerance = 1e-3")),
        ("Return the share.", "Input: n = 3\nOutput: 0.33333", Some("tolerance = 1e-5")),
        ("Return the share.", floats, None),
    ];
    for (statement, example, expected) in rows {
        let space = Space::empty();
        let page = format!("{statement}\n\n{example}\n");
        space.paste(&["new", "p", "--from", "-"], &page).exits(0).says(expected.as_slice());
        let cases = space.read(CASES);
        let setting = cases.lines().find(|it| it.starts_with("any_") || it.starts_with("tol"));
        assert_eq!(setting, expected, "{statement}");
    }
}

#[test]
fn an_answer_that_is_right_but_for_its_order_names_the_key() {
    let space = Space::new();
    let cases = "[[case]]\nxs = [4, 2]\nresult = [2, 4]\n";
    space.add("p", "fn solution(xs: Vec<i32>) -> Vec<i32> { xs }", cases);
    space.run(&["p"]).exits(1).says(&["any_order"]);
    space.write(CASES, cases.replace("[4, 2]", "[4, 3]"));
    assert!(!space.run(&["p"]).exits(1).out.contains("any_order"));
}

#[test]
fn unsupported_kinds_are_refused_by_name() {
    let space = Space::new();
    let design = "Input\n[\"Tally\",\"add\"]\n[[],[3]]\nOutput\n[null,null]\n";
    let pages = [
        (design, "design"),
        ("Input: root = [1,null,2]\nOutput: 2\n", "trees"),
        ("Input: head = [1,2]\nOutput: [2,1]\n", "linked lists"),
    ];
    for (page, kind) in pages {
        space.paste(&["new", "p", "--from", "-"], page).exits(2).says(&[kind]);
    }
    let starters = [
        ("pub fn f(head: Option<Box<ListNode>>) -> i32 {", "linked lists"),
        ("public int depth(TreeNode root) {", "trees"),
        ("class Tally { public Tally() {} public void add(int x) {} }", "design"),
    ];
    for (starter, kind) in starters {
        space.run(&["new", "p", "--signature", starter]).exits(2).says(&[kind]);
    }
    assert!(!space.has("problems/p"));

    space.add("p", "impl Solution { pub fn echo(n: i32) -> i32 { n } }", ONE);
    space.run(&["p"]).exits(1).says(&["solution.rs:1", "name the method `solution`"]);
}
