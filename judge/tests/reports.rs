//! The reports, word for word, in both languages.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, Json, Live, ONE, Space, body};

const SOURCE: &str = "fn solution(grid: Vec<Vec<i32>>) -> Vec<i32> {
    println!(\"rows: {}\", grid.len());
    while grid.len() == 1 { std::thread::park() }
    grid[0].clone()
}";
const CASES: &str = "title = '첫 줄'
[[case]]
grid = [[1], [2]]
result = [1]
[[case]]
note = 'second'
grid = [[1, 20], [3, 4]]
result = [1, 2]
[[case]]
grid = []
result = []
[[efficiency]]
time_limit_ms = 300
grid = [[1]]
result = [1]
";

/// Puts `_` in place of each measured figure.
fn without_figures(report: &str) -> String {
    let line = |line: &str| match line.split_once(" (") {
        Some((start, figures)) if figures.contains("ms, ") && figures.ends_with("MB)") => {
            format!("{start} (_)\n")
        }
        _ => format!("{line}\n"),
    };
    report.lines().map(line).collect()
}

#[test]
fn grading_in_korean() {
    let report = Space::new().add("first", SOURCE, CASES).run(&["--lang", "ko"]).exits(1).out;
    let expected = "\
first · 첫 줄
정확성  테스트
테스트 1 〉\t통과 (_)
테스트 2 〉\t실패 (_)
테스트 3 〉\t실패 (런타임 에러)
효율성  테스트
테스트 1 〉\t실패 (시간 초과)
채점 결과
정확성: 25.0
효율성: 0.0
합계: 25.0 / 100.0

첫 번째 실패: 테스트 2 (problems/first/cases.toml:5)
메모 〉\tsecond
입력값 〉\tgrid = 2×2
\t   1 20
\t   3  4
기댓값 〉\t[1, 2]
결괏값 〉\t[1, 20]
차이 〉\tresult[1]: 기댓값 2, 결괏값 20
출력 〉\trows: 2
";
    assert_eq!(without_figures(&report), expected);
}

#[test]
fn grading_in_english_ends_with_an_aligned_summary() {
    let space = Space::new();
    space.add("p10", ECHO, "").add("p9", body("n + 1"), ONE).add("섬의 개수", ECHO, ONE);
    let expected = "\
p9
Accuracy  tests
Test 1 〉\tFailed (_)
Results
Accuracy: 0.0
Total: 0.0 / 100.0

First failure: Test 1 (problems/p9/cases.toml:1)
Input 〉\tn = 1
Expected 〉\t1
Returned 〉\t2

p10
Invalid
problems/p10/cases.toml:1: the file has no cases
  fix: add a `[[case]]` line, and under it a line for each parameter and `result`

섬의 개수
Accuracy  tests
Test 1 〉\tPassed (_)
Results
Accuracy: 100.0
Total: 100.0 / 100.0

Problem    Verdict       Cases  Score
p9         Wrong answer    0/1    0.0
p10        Invalid           -      -
섬의 개수  Passed          1/1  100.0
";
    let run = space.run(&[]).exits(2);
    assert_eq!(without_figures(&run.out), expected);
    assert!(run.err.contains("Compiling problems/p9/solution.rs"));
    let quiet = space.run(&["p9", "--quiet"]).exits(1).out;
    assert_eq!(quiet, "Problem  Verdict       Cases  Score\np9       Wrong answer    0/1    0.0\n");
}

#[test]
fn run_has_the_sites_wording() {
    let space = Space::new();
    let source =
        "fn solution(v: Vec<i32>) -> i32 { if v[0] == 1 { print!(\"a\\nb\") } v[1] + v[2] }";
    space.add("p", source, "case = [{v = [2, 6, 8], result = 14}, {v = [1, 2, 3], result = 6}]");
    let expected = "\
테스트 1
입력값 〉\t[2, 6, 8]
기댓값 〉\t14
실행 결과 〉\t테스트를 통과하였습니다.
테스트 2
입력값 〉\t[1, 2, 3]
기댓값 〉\t6
실행 결과 〉\t실행한 결괏값 5이 기댓값 6과 다릅니다.
출력 〉\ta
\tb
테스트 결과 (~˘▾˘)~
2개 중 1개 성공
";
    assert_eq!(space.run(&["run", "p", "--lang=ko"]).exits(1).out, expected);
    let expected = "Test 1\nInput 〉\t[2, 6, 8]\nExpected 〉\t14\nResult 〉\tThe test passed.\n\
        Test results (~˘▾˘)~\n1 run, 1 passed\n";
    assert_eq!(space.run(&["run", "p", "--case", "1"]).exits(0).out, expected);
    space.run(&["run", "p", "--case", "3"]).exits(2).says(&["no case 3", "1 to 2"]);
}

#[test]
fn json_has_the_promised_fields() {
    let space = Space::new();
    space.add("a", SOURCE, CASES).add(
        "b",
        "fn solution(n: f64) -> [f64; 2] { [n / 0.0, f64::NAN] }",
        "case = [{n = 1, result = [1, 1]}]",
    );
    let problems = &space.json(&[])["problems"];
    let texts = |entry: &Json, keys: &str| {
        keys.split(' ').map(|key| entry[key].text()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        texts(&problems[0], "name solution verdict score message"),
        "a solution wrong_answer 25.0 null"
    );
    let [_, wrong, _, slow] = problems[0]["cases"].items() else { panic!("four cases") };
    assert_eq!(texts(wrong, "group number verdict output"), "accuracy 2 wrong_answer rows: 2\n");
    assert_eq!(
        [&wrong["expected"], &wrong["actual"]],
        [&Json::parse("[1, 2]"), &Json::parse("[1, 20]")]
    );
    assert!(wrong["time_ms"].number() > 0.0 && wrong["memory_bytes"].number() > 0.0);
    assert_eq!(
        texts(slow, "group number verdict time_ms actual"),
        "efficiency 1 time_limit null null"
    );
    assert_eq!(problems[1]["cases"][0]["actual"], Json::parse(r#"["inf", "NaN"]"#));
}

#[test]
fn users_text_stays_text_and_long_values_are_cut() {
    let space = Space::new();
    let source = r#"fn solution(s: String) -> String { print!("\x1b[2J\r!{}", "\n가".repeat(99)); panic!("\x07{s}") }"#;
    let cases = format!(
        "title = \"\\e[31m\"\n[[case]]\nnote = \"\\u009b\"\ns = \"\\e{}\"\nresult = ''",
        "섬".repeat(9999)
    );
    let report = space
        .add("p", source, cases)
        .run(&[])
        .exits(1)
        .says(&["섬... (cut)", "60 lines cut", "\\u{1b}[2J\\r"])
        .out;
    assert!(!report.contains(|letter: char| letter.is_control() && !"\n\t".contains(letter)));
    assert!(report.len() < 4000, "{report}");
    assert!(space.run(&["--color", "always"]).out.contains("\x1b[31mFailed"));
}

#[test]
fn one_failure_in_thousands_is_not_rounded_away() {
    let space = Space::new();
    space.add("p", ECHO, ONE.repeat(2000) + "[[case]]\nn = 1\nresult = 2");
    space.run(&[]).exits(1).says(&["Total: 99.9 / 100.0"]);
}

#[test]
fn results_appear_as_they_arrive() {
    let space = Space::new();
    let cases = format!("time_limit_ms = 600_000\n{ONE}[[case]]\nn = 2\nresult = 2");
    space.add("p", body("while n == 2 { std::thread::park() } n"), cases);
    Live::start(&mut space.command(&[])).wait_for("Test 1 〉\tPassed");
}

#[test]
fn compare_puts_the_approaches_side_by_side() {
    let space = Space::new();
    space
        .add("p", ECHO, ONE)
        .write("problems/p/off.rs", body("n + 1"))
        .write("problems/p/fast.rs", ECHO);
    space.write("problems/p/generate.rs", "").write("problems/p/mistakes/bad.rs", "");
    let entries = &space.json(&["compare", "p"])["problems"];
    let entries: Vec<_> =
        entries.items().iter().map(|it| (it["solution"].text(), it["verdict"].text())).collect();
    assert_eq!(entries, [("solution", "accepted"), ("fast", "accepted"), ("off", "wrong_answer")]);
    space.run(&["compare", "p"]).exits(1).says(&[
        "Peak memory",
        "ms  █",
        "off       Wrong answer    0/1\n",
    ]);
}

#[test]
fn compare_fails_approaches_that_disagree_on_a_case_with_no_result() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.size(1..=9) as i32 }";
    space.add("p", ECHO, "[[efficiency]]\nseed = 1").write("problems/p/generate.rs", generator);
    space.write("problems/p/same.rs", ECHO.replace("i32", "u64")).run(&["compare", "p"]).exits(0);
    space.write("problems/p/other.rs", body("-n")).run(&["compare", "p"]).exits(1);
}
