//! Solutions in the site's own languages, graded and trusted.

use pretty_assertions::assert_eq;

use crate::support::{Json, Run, Space};

const SUM: &str = "pub fn solution(v: Vec<i32>) -> i64 { v.iter().map(|&n| i64::from(n)).sum() }";
const CASES: &str =
    "time_limit_ms = 2000\n[[case]]\nv = [2000000000, 2000000000]\nresult = 4000000000\n";
const LISTS: &str = "pub fn generate(r: &mut judge::Random) -> Vec<i32> {
    let length = r.size(1..=50); r.vec(length, |r| r.int(-100..=100)) }";

/// Each sums a list and prints. `FAULT` is on line 3, and `STATE` at the top level.
const TEMPLATES: [(&str, &str); 4] = [
    ("py", "def solution(v):\n    print('hello')\n    FAULT\n    return sum(v) * 1.0\nSTATE\n"),
    (
        "js",
        "const solution = (v) => {\n  console.log('hello');\n  FAULT\n  return BigInt(v.reduce((a, b) => a + b, 0));\n};\nSTATE",
    ),
    (
        "java",
        "package mine; import java.util.*;\npublic class Solution { long solution(int[] v) { System.out.println(\"hello\");\n  FAULT\n  return Arrays.stream(v).asLongStream().sum(); }\nSTATE }",
    ),
    (
        "cpp",
        "#include <bits/stdc++.h>\nSTATE long long solution(std::vector<int> v) { puts(\"hello\");\n  FAULT\n  return std::accumulate(v.begin(), v.end(), 0LL); }\nint main() { return 7; }\n",
    ),
];

/// A problem `p` with a reference in the language at `index`, and that file's name.
fn with_reference(space: &Space, index: usize, fault: &str, state: &str) -> String {
    let (extension, template) = TEMPLATES[index];
    let file = format!("reference.{extension}");
    space.add("p", SUM, CASES).write("problems/p/generate.rs", LISTS);
    space.write(
        &format!("problems/p/{file}"),
        template.replace("FAULT", fault).replace("STATE", state),
    );
    file
}

fn graded(space: &Space, file: &str) -> (String, String) {
    let problem = &space.json(&["p", "--solution", file])["problems"][0];
    assert_eq!(problem["solution"].text(), file);
    let cases = problem["cases"].items().iter().flat_map(|it| [&it["message"], &it["output"]]);
    (problem["verdict"].text().into(), cases.chain([&problem["message"]]).map(Json::text).collect())
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn each_language_gets_true_verdicts_with_prints_and_lines() {
    let rows = [
        ("accepted", "hello", ["", "", "", ""]),
        ("wrong_answer", "returned", ["v.pop()", "v.pop();", "v[0] = 0;", "v.pop_back();"]),
        ("wrong_answer", "does not fit", ["return 'x'", "return;", "", "//"]),
        ("runtime_error", "FILE:3", ["v[9]", "null.x;", "v[9] = 0;", "v.at(9);"]),
        (
            "time_limit",
            "hello",
            ["while v: pass", "for (;;);", "while (v[0] > 0);", "for (volatile int on = 1; on;);"],
        ),
        ("compile_error", "FILE:3", ["x = = 1", "let = = 1;", "int x = ;", "int x = ;"]),
        (
            "output_limit",
            "8 MB",
            [
                "while v: print('x' * 9999)",
                "for (;;) console.log('x'.repeat(9999));",
                "",
                "for (;;) printf(\"%9999d\", 1);",
            ],
        ),
    ];
    for index in 0..TEMPLATES.len() {
        let space = Space::new();
        for (verdict, mention, faults) in rows {
            if verdict != "accepted" && ["", "//"].contains(&faults[index]) {
                continue;
            }
            let file = with_reference(&space, index, faults[index], "");
            let (actual, said) = graded(&space, &file);
            assert_eq!(actual, verdict, "{file}: {said:.500}");
            assert!(said.contains(&mention.replace("FILE", &file)), "{file}: {said:.500}");
        }
    }
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn recursion_goes_deep_and_memory_is_limited() {
    let deep = [
        ("assert down(200000) == 200000", "def down(n): return n and down(n - 1) + 1"),
        ("down(200000);", "function down(n) { return n && down(n - 1) + 1; }"),
        ("down(200000);", "int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }"),
        (
            "down(200000);",
            "int down(int n) { volatile int pad[40] = {n}; return n ? down(n - 1) + pad[1] : 0; }",
        ),
    ];
    let hogs = [
        "x = b'x' * (400 << 20)",
        "globalThis.x = Buffer.alloc(400 << 20, 1);",
        "Arrays.fill(new byte[400 << 20], (byte) 1);",
        "static std::vector<char> x(400 << 20, 1);",
    ];
    for (index, (call, function)) in deep.into_iter().enumerate() {
        let space = Space::new();
        let file = with_reference(&space, index, call, function);
        assert_eq!(graded(&space, &file).0, "accepted", "{file}");

        with_reference(&space, index, hogs[index], "");
        space.write("problems/p/cases.toml", format!("memory_limit_mb = 200\n{CASES}"));
        assert_eq!(graded(&space, &file).0, "memory_limit", "{file}");
    }
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn state_in_a_reference_is_no_counterexample_and_hides_none() {
    let stateful = [
        ("seen.append(1); v.append(len(seen) - 1)", "seen = []"),
        ("v.push(globalThis.calls ?? 0); globalThis.calls = 1;", ""),
        ("v[0] += calls++;", "static int calls;"),
        ("v[0] += calls++;", "int calls;"),
    ];
    for (index, (fault, state)) in stateful.into_iter().enumerate() {
        let space = Space::new();
        let file = with_reference(&space, index, fault, state);
        space.run(&["stress", "p", "--runs", "40"]).exits(0).says(&["40 inputs agree with", &file]);
        space.run(&["compare", "p"]).exits(0).says(&[&file]);

        space.write("problems/p/solution.rs", SUM.replace(".iter()", ".iter().take(2)"));
        let found = space.json(&["stress", "p", "--seed", "1", "--runs", "2000"]);
        let numbers = found["case"]["args"]["v"].items();
        assert_eq!(
            found["case"]["expected"].number(),
            numbers.iter().map(Json::number).sum::<f64>()
        );
    }
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn values_cross_exactly_in_any_locale() {
    let space = Space::new();
    let text = r#""한 😀 \" \\ \n\u007f\u2028""#;
    let source = "fn solution(_a: i64, _b: Vec<Vec<char>>, _s: String) -> Vec<String> { todo!() }";
    let cases = format!(
        "[[case]]\na = 9007199254740993\nb = ['xy']\ns = {text}\nresult = ['9007199254740994', 'y', {text}]"
    );
    let echoes = [
        ("py", "def solution(a, b, s): return (str(a + 1), b[0][1], s)"),
        ("java", "import java.util.*; class Solution { List<String> solution(long a, String[] b, String s) {
            return Arrays.asList(\"\" + (a + 1), b[0].substring(1), s); } }"),
        ("cpp", "using namespace std; int link, relation;\n#define int long long
            vector<string> solution(int a, const vector<vector<char>>& b, string s) { return {to_string(a + 1), {b[0][1]}, s}; }"),
    ];
    for (extension, echo) in echoes {
        let file = format!("mine.{extension}");
        space
            .add("p", source, &cases)
            .write(&format!("problems/p/{file}"), format!("\u{feff}{echo}"));
        Run::of(space.command(&["p", "--solution", &file]).env("LC_ALL", "C")).exits(0);
    }
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn a_reference_that_cannot_be_called_is_told_why() {
    for (index, (extension, template)) in TEMPLATES.into_iter().enumerate() {
        let space = Space::new();
        let file = with_reference(&space, index, "", "");
        let renamed =
            template.replace("FAULT", "").replace("STATE", "").replace("solution", "solve");
        // At JavaScript's top level, it would pass for LeetCode's function.
        let renamed = renamed.replace("const solve", "exports.solve");
        space.write(&format!("problems/p/reference.{extension}"), renamed);
        space.run(&["stress", "p"]).exits(2).says(&[&file, "no `solution`", "fix: "]);
    }

    let space = Space::new();
    let file = with_reference(&space, 2, "", "");
    space.add(
        "p",
        "fn solution(_v: Vec<i64>) -> i64 { 0 }",
        "case = [{v = [4000000000], result = 0}]",
    );
    space.run(&["p", "--solution", &file]).exits(2).says(&["does not fit the type `int`"]);
}

#[test]
#[ignore = "needs Node"]
fn an_answer_that_javascript_rounds_is_skipped() {
    let space = Space::new();
    let square = "fn solution(n: i64) -> i64 { n * n }";
    let generator = "pub fn generate(r: &mut judge::Random) -> i64 { r.int(1..=2_000_000_000) }";
    space
        .add("p", square, "case = [{n = 2, result = 4}]")
        .write("problems/p/generate.rs", generator);
    space.write("problems/p/reference.js", "function solution(n) { return n * n }");
    space.run(&["stress", "p", "--runs", "300"]).exits(0).says(&["Skipped"]);
}

#[test]
fn a_missing_tool_matters_only_to_the_file_that_needs_it() {
    let space = Space::new();
    with_reference(&space, 0, "", "");
    let without = |arguments| Run::of(space.command(arguments).env("PYTHON", "no-such-python"));
    without(&["p"]).exits(0);
    without(&["stress", "p"]).exits(2).says(&["reference.py", "`no-such-python`", "set PYTHON"]);
    space
        .write("problems/p/notes.txt", "")
        .run(&["p", "--solution", "notes.txt"])
        .exits(2)
        .says(&[".py"]);
}

#[test]
fn a_rust_reference_earns_its_trust_and_binds_by_name_else_by_position() {
    let space = Space::new();
    let generator =
        "pub fn generate(r: &mut judge::Random) -> (i32, i32) { (r.int(0..=9), r.int(0..=9)) }";
    space.add(
        "p",
        "fn solution(a: i32, b: i32) -> i32 { a - b }",
        "case = [{a = 3, b = 1, result = 2}]",
    );
    space.write("problems/p/generate.rs", generator);

    for right in [
        "fn solution(b: i64, a: i64) -> i64 { a - b }",
        "fn solution(x: i32, y: i32) -> i32 { x - y }",
    ] {
        space
            .write("problems/p/reference.rs", right)
            .run(&["stress", "p", "--runs", "200"])
            .exits(0);
        space.run(&["compare", "p"]).exits(0);
    }
    space.write("problems/p/swapped.rs", "fn solution(b: i32, a: i32) -> i32 { a - b }");
    space.run(&["stress", "p", "--solution", "swapped", "--runs", "200"]).exits(0);

    space.write("problems/p/reference.rs", "fn solution(a: i32, b: i32) -> i32 { a + b }");
    space.run(&["stress", "p"]).exits(2).says(&[
        "reference.rs",
        "not trusted",
        "cases.toml:1",
        "a = 3",
    ]);
}

#[test]
fn with_nothing_to_trust_stress_still_finds_a_panic() {
    let space = Space::new();
    space.add("p", SUM, CASES).write("problems/p/generate.rs", LISTS);
    space.run(&["stress", "p", "--runs", "50"]).exits(0).says(&["not checked", "reference.py"]);

    space.write("problems/p/solution.rs", SUM.replace("{ v", "{ let _ = v[1]; v"));
    space.run(&["stress", "p", "--save"]).exits(1).says(&["Runtime error", "v = [0]", "Not saved"]);
    assert_eq!(space.read("problems/p/cases.toml"), CASES);
}

/// Each joins two words with a no-break space, and has a blog's spaces at `~`, `^` and `%`.
const FROM_A_BLOG: [(&str, &str); 5] = [
    ("rs", "fn~solution(a: String) -> String {\n%\n^a + \"~b\"\n}"),
    ("py", "def~solution(a):\n~ ~ b = '~b'\n%\n    return a + b"),
    ("js", "function~solution(a) {\n%\n^return a + `~b`;\n}"),
    ("java", "class~Solution {\n%\n^String solution(String a) { return a + \"~b\"; }\n}"),
    ("cpp", "#include~<string>\n%\n^std::string solution(std::string a) { return a + \"~b\"; }"),
];

fn passes_with_a_blogs_spaces((extension, text): (&str, &str)) {
    let text = text.replace('~', "\u{a0}").replace('^', "\u{3000}").replace('%', "\u{200b}");
    let (space, file) = (Space::new(), format!("reference.{extension}"));
    let cases = "[[case]]\na = \"a\"\nresult = \"a\\u00a0b\"\n";
    space.add("p", "fn solution(a: String) -> String { a }", cases);
    space.write(&format!("problems/p/{file}"), text).run(&["p", "-s", &file]).exits(0);
}

#[test]
fn a_blogs_spaces_are_plain_ones_outside_strings() {
    passes_with_a_blogs_spaces(FROM_A_BLOG[0]);
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn a_blogs_spaces_are_taken_in_every_language() {
    FROM_A_BLOG[1..].iter().copied().for_each(passes_with_a_blogs_spaces);
}
