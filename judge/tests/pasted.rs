//! Files as people really paste them. They run with the tools that `PYTHON`, `NODE`, `JAVAC` and
//! `CXX` name, so the same tests try any version.

use crate::support::{Run, Space};

const SUM: &str = "fn solution(v: Vec<i32>) -> i32 { v.iter().sum() }";
const SUM_CASE: &str = "case = [{v = [1, 2, 3], result = 6}]";
const TEXT: &str = "fn solution(input: String) -> String { input }";
const LINES_CASE: &str = "stdio = true\ncase = [{input = \"first\\n한글\", result = '한글'}]";
const SQUARE: &str = "fn solution(n: i32) -> i64 { i64::from(n).pow(2) }";
const SQUARE_CASE: &str = "case = [{n = 1000000, result = 1000000000000}]";

/// The name and text of each file in a fixture, where a `=== NAME` line starts one.
fn files(fixture: &str) -> Vec<(&str, &str)> {
    let files: Vec<_> = fixture.split("\n=== ").filter_map(|it| it.split_once('\n')).collect();
    assert!(files.len() > 1);
    files[1..].into()
}

fn grade(space: &Space, file: &str, text: &str) -> Run {
    space.write(&format!("problems/p/{file}"), text);
    Run::of(space.command(&["p", "--solution", file]).env("LC_ALL", "C"))
}

#[track_caller]
fn assert_all_pass(source: &str, cases: &str, fixture: &str) {
    let space = Space::new();
    space.add("p", source, cases);
    let runs = files(fixture).into_iter().map(|(file, text)| (file, grade(&space, file, text)));
    let failed = runs.filter(|(_, run)| run.status != Some(0));
    let reports: String = failed
        .map(|(file, run)| format!("{file}:\n{:.3000}{:.3000}\n", run.out, run.err))
        .collect();
    assert!(reports.is_empty(), "{reports}");
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn an_adapter_takes_no_name_from_the_file() {
    assert_all_pass(SUM, SUM_CASE, include_str!("fixtures/pasted/names.txt"));
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn leetcodes_solutions_serve_with_or_without_the_functions_name() {
    let fixture = include_str!("fixtures/pasted/leetcode.txt");
    assert_all_pass(SUM, SUM_CASE, fixture);
    let named = "leetcode = 'pub fn add_all(nums: Vec<i32>) -> i32'";
    assert_all_pass(SUM, &format!("{named}\n{SUM_CASE}"), fixture);

    assert_all_pass(
        "fn solution(s: &mut Vec<char>) { s.reverse() }",
        "case = [{s = ['a', 'b', 'c'], result = ['c', 'b', 'a']}]",
        include_str!("fixtures/pasted/in_place.txt"),
    );
}

#[test]
#[ignore = "needs Python"]
fn two_likely_methods_need_the_name() {
    let space = Space::new();
    let both =
        "class Solution:\n  def first(self, v): return 0\n  def addAll(self, v): return sum(v)";
    space.add("p", SUM, SUM_CASE);
    grade(&space, "two.py", both).exits(2).says(&["two.py", "addAll, first", "leetcode = "]);
    space.add("p", SUM, format!("leetcode = 'add_all'\n{SUM_CASE}"));
    grade(&space, "two.py", both).exits(0);
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn only_leetcodes_form_gets_its_imports() {
    let space = Space::new();
    space.add("p", SUM, SUM_CASE);
    grade(&space, "a.py", "def solution(v): return sum(deque(v))").exits(1).says(&["NameError"]);
    grade(&space, "a.js", "const solution = (v) => _.sum(v);").exits(1).says(&["ReferenceError"]);
    let java = "class Solution { int solution(int[] v) { return Arrays.stream(v).sum(); } }";
    grade(&space, "a.java", java).exits(1).says(&["a.java:1", "Arrays"]);
}

#[test]
#[ignore = "needs Python, Node, Java and C++"]
fn a_file_is_a_whole_program_by_what_it_does() {
    let space = Space::new();
    space.add("p", TEXT, LINES_CASE);
    for (file, text) in files(include_str!("fixtures/pasted/stdio.txt")) {
        let run = grade(&space, file, text).exits(0);
        let has_memory_figure = run.out.contains("MB)");
        assert_eq!(has_memory_figure, file.starts_with("served"), "{file}: {}", run.out);
    }

    let crash = grade(&space, "crash.py", "input()\n[][0]").exits(1);
    let crash = crash.says(&["crash.py:2", "IndexError"]);
    assert!(!crash.out.contains("panicked"), "{}", crash.out);
}

#[test]
#[ignore = "needs Python, Node and C++"]
fn an_error_is_laid_at_the_right_door() {
    let space = Space::new();
    space.add("p", SUM, SUM_CASE);
    let rows = [
        ("a.py", "import no_such_package", 2, "package `no_such_package`"),
        ("a.js", "require('no-such-package');", 2, "package `no-such-package`"),
        ("a.cpp", "#include <vector>\nint solution(std::vector<int> v) {\n", 1, "a.cpp:2"),
        ("a.cpp", "int f();\nint solution(int n) { return f(); }", 1, "f()"),
        (
            "a.cpp",
            "#include <set>\nstruct A {};\nint solution(int n) { std::set<A>().insert(A()); }",
            1,
            "a.cpp:3",
        ),
    ];
    for (file, text, status, mention) in rows {
        let run = grade(&space, file, text).exits(status).says(&[mention]);
        assert!(!run.out.contains("offers.h"), "{}", run.out);
    }
}

#[test]
#[ignore = "needs C++"]
fn long_has_64_bits() {
    assert_all_pass(SQUARE, SQUARE_CASE, include_str!("fixtures/pasted/long.txt"));
}

/// Tools that are shell scripts.
#[cfg(unix)]
mod stand_ins {
    use std::env;
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::path::PathBuf;

    use super::*;

    fn script(space: &Space, name: &str, body: &str) -> PathBuf {
        let path = space.write(name, format!("#!/bin/sh\n{body}\n")).root.join(name);
        fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
        path
    }

    #[test]
    fn an_old_or_broken_tool_is_blamed_and_not_the_file() {
        let space = Space::new();
        space.add("p", SUM, SUM_CASE);
        let rows = [
            ("a.py", "PYTHON", "echo Python 2.7.18 >&2", "version 2.7.18, and 3.8 or later"),
            ("a.js", "NODE", "echo v12.22.9", "version 12.22.9, and 14 or later"),
            ("a.cpp", "CXX", "echo 6.3.0", "version 6.3.0, and 7 or later"),
            ("a.cpp", "CXX", "echo 12; [ $1 = -dumpversion ]", "the judge's own code"),
            ("a.java", "JAVAC", "echo javac 1.7.0_80", "version 7.0, and 8 or later"),
            ("a.java", "JAVAC", "echo javac 17.0.1", "version 8.0, and 17 or later"),
        ];
        script(&space, "java", "echo 'Picked up -Xss9m'; echo 'java version \"1.8.0_412\"'");
        for (file, variable, answer, mention) in rows {
            let mut command =
                space.write(&format!("problems/p/{file}"), "").command(&["p", "-s", file]);
            command.env_remove("JAVA").env(variable, script(&space, "tool", answer));
            Run::of(&mut command).exits(2).says(&[mention]);
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_stub_that_is_no_python_is_passed_over() {
        let space = Space::new();
        space.add("p", SUM, SUM_CASE).write("problems/p/a.py", "solution = sum");
        script(&space, "stubs/python3", "echo 'Python was not found' >&2; exit 49");

        let path = format!("{}/stubs:{}", space.root.display(), env::var("PATH").unwrap());
        Run::of(space.command(&["p", "-s", "a.py"]).env_remove("PYTHON").env("PATH", path))
            .exits(0);
    }

    /// The compiler only says that its `long` is narrow, so this shows what is built in its place.
    #[test]
    #[ignore = "needs C++"]
    fn a_narrow_long_is_widened_or_refused() {
        let space = Space::new();
        space.add("p", SQUARE, SQUARE_CASE);
        let body = "if [ $1 = -dM ]; then echo '#define __SIZEOF_LONG__ 4'; else c++ \"$@\"; fi";
        let compiler = script(&space, "narrow", body);
        let grade = |text: &str| {
            space.write("problems/p/a.cpp", text);
            Run::of(space.command(&["p", "-s", "a.cpp"]).env("CXX", &compiler))
        };

        for (_, text) in files(include_str!("fixtures/pasted/long.txt")) {
            grade(&format!("{text}\nstatic_assert(is_same_v<decltype(1L), long long>);")).exits(0);
        }
        let both = "void f(long) {}\nvoid f(long long) {}\nlong solution(int n) { return n; }";
        grade(both).exits(2).says(&["a.cpp", "64 bits on the site but 32"]);
    }
}
