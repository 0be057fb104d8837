//! `judge new`. Every input here was written for these tests.

use pretty_assertions::assert_eq;

use crate::support::{Run, Space};

fn new(space: &Space, text: &str, signature: &str) -> Run {
    let flags: &[&str] = if signature.is_empty() { &[] } else { &["--signature", signature] };
    space.paste(&[&["new", "p", "--from", "-"], flags].concat(), text)
}

/// The stub's header and the cases, on one line.
#[track_caller]
fn imported(text: &str, signature: &str) -> String {
    let space = Space::empty();
    new(&space, text, signature).exits(0);
    let (stub, cases) = (space.read("problems/p/solution.rs"), space.read("problems/p/cases.toml"));
    let header = stub.split_once("solution").unwrap().1.split_once(" {").unwrap().0;
    let cases: Vec<String> =
        cases.split("[[case]]").skip(1).map(|it| it.trim().replace('\n', "; ")).collect();
    format!("{header} | {}", cases.join(" | "))
}

#[test]
fn every_form_of_one_table_reads_alike() {
    let html = "<h5>제한사항</h5><table><tr><th>s</th><th>n</th><th>result</th></tr><tr><td>0</td><td>0</td><td>0</td></tr></table>
        <h5><strong>[입출력 예]</strong></h5>\n<TABLE class=\"table\"><thead><tr><th>myText</th><th>n</th><th>return</th></tr></thead>
        <tr><td><code>&quot;a&nbsp; &lt;|&#98;&quot;</code></td><td>1,500</td><td>true<tr><td>\"\"<td>-2<td>false</table>
        <h5>입출력 예 설명</h5><table><tr><th>i</th><th>result</th></tr><tr><td>0</td><td>0</td></tr></table>";
    let forms = [
        "myText\tn\tresult\n\"a  <|b\"\t1500\ttrue\n\"\"\t-2\tfalse",
        "\u{feff}myText\tn\tanswer\t\r\n\r\n“a\u{a0} <|b”\t1,500\tTrue\t\r\n\r\n''\t−2\tFalse\r\n\t\t\r\n",
        "제목\n문제 설명\n이름\t뜻\nn\t수\n입출력 예\nmyText\tn\tresult\n\"a  <|b\"\t1500\ttrue\n\"\"\t-2\tfalse\n입출력 예 설명\nx\tresult\n1\t2",
        "예제\t글(myText)\t수(n)\t판정\t설명\n1\t\"a  <|b\"\t1500\ttrue\t왜\n2\t\"\"\t-2\tfalse",
        "| myText | n | result |\n|:--|--:|---|\n| `\"a  <\\|b\"` | 1500 | **true** |\n| \"\" | \\-2 | false |",
        "myText | n | result\n--- | --- | ---\n\"a  &lt;\\|b\" | 1500 | true\n\"\" | -2 | false",
        "입출력 예제\n매개변수\t값\nmyText\t\"a  <|b\"\nn\t1500\n출력\ttrue\n매개변수\t값\nmyText\t\"\"\nn\t-2\n출력\tfalse",
        "Example 1:\n\nInput: myText = \"a  <|b\", n = 1500\nOutput: true\nExplanation: x = 1\nExample 2:\nInput:\nmyText =\n\"\"\nn = -2\nOutput:\nfalse",
        "<pre><strong>Input:</strong> myText = &quot;a  &lt;|b&quot;, n = 1500\n<strong>Output:</strong> true</pre>\n<p>입력: myText = \"\", n = -2<br>출력: false</p>",
        html,
    ];
    let expected = "(my_text: String, n: i32) -> bool | my_text = \"a  <|b\"; n = 1500; result = true | my_text = \"\"; n = -2; result = false";
    for form in forms {
        assert_eq!(imported(form, ""), expected, "{form}");
    }
}

#[test]
fn tags_inside_a_copied_string_stay() {
    let cell = "\"<table><td>a</td> <br>\"";
    let expected = format!("(s: String) -> bool | s = {cell}; result = true");
    assert_eq!(imported(&format!("<p> opens a paragraph\ns\tresult\n{cell}\ttrue"), ""), expected);
    assert_eq!(imported(&format!("<br>\n| s | result |\n|-|-|\n| {cell} | true |"), ""), expected);
}

#[test]
fn types_are_inferred_from_all_rows_and_guesses_are_named() {
    let table = "a\tb\tc\tbox\tresult\n[]\t1\tabc\t[[]]\t5\n[\"x\"]\t3000000000\t12\t[[true]]\t2.5";
    let header = "(a: Vec<String>, b: i64, c: String, r#box: Vec<Vec<bool>>) -> f64";
    assert!(imported(table, "").starts_with(header) && imported(table, "").contains("c = \"12\""));
    new(&Space::empty(), table, "")
        .says(&["guesses from the examples: b: i64, result: f64", "`c` has no quotes"]);
    assert_eq!(
        imported("N\tn\tself\tanswer\tresult\n1\t2\t3\t4\t5", "").split(" | ").nth(1).unwrap(),
        "n = 1; n2 = 2; self_ = 3; answer = 4; result = 5"
    );
}

#[test]
fn a_signature_settles_the_types_and_the_order() {
    let table = "works\tN\tresult\n[4, 3]\t4\t12";
    let signatures = [
        "import java.util.*;\nclass Solution {\n  // helper(x)\n  public long solution(int n, int[] works) {\n return 0; } }",
        "public static long solution(final int n, int works[])",
        "#include <vector>\nusing namespace std;\n\nlong long solution(int n, const std::vector<int>& works) {",
        "class Solution {\npublic:\n  long long noOvertime(int n, vector<int>& works) {",
        "pub fn solution(n: i32, mut works: Vec<i32>) -> i64",
    ];
    for signature in signatures {
        assert_eq!(
            imported(table, signature),
            "(n: i32, works: Vec<i32>) -> i64 | n = 4; works = [4, 3]; result = 12"
        );
    }
    let renamed = "fn solution(n: u8, jobs: &'a [i64]) -> &'a str";
    assert_eq!(
        imported(table, renamed),
        "(n: u8, jobs: &[i64]) -> String | n = 4; jobs = [4, 3]; result = \"12\""
    );
    assert_eq!(
        imported("[](){}\t3", "int solution(String s)"),
        "(s: String) -> i32 | s = \"[](){}\"; result = 3"
    );
    assert_eq!(
        imported("result\treturn\n1\t2", "int solution(int result)"),
        "(result: i32) -> i32 | result = 1; answer = 2"
    );
}

#[test]
fn an_untyped_starter_gives_the_names_and_their_order() {
    let starters = [
        "def solution(N, workList):\n    answer = 0\n    return answer",
        "class Solution:\n    def overtime(self, n: int, workList: List[int]) -> int:",
        "function solution(n, workList) {\n    var answer = 0;\n    return answer;\n}",
        "const solution = (n, workList) => {",
        "/** @param {number} n */\nvar overtime = function(n, workList) {",
    ];
    for starter in starters {
        assert_eq!(
            imported("work_list\tn\tresult\n[4, 3]\t4\t12", starter),
            "(n: i32, work_list: Vec<i32>) -> i32 | n = 4; work_list = [4, 3]; result = 12"
        );
    }
}

#[test]
fn a_page_becomes_a_folder_that_runs() {
    let space = Space::new();
    let page = "# [level 2] <b>섬</b> \"*\" - 99\n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99)\n\
        Input: grid = [\n  [\"1\",\"0\"],\n  [\"0\",\"1\"]\n]\nOutput: 2";
    new(&space, page, "int numIslands(char[][] grid)").exits(0).says(&["judge run p"]);
    let url = "https://school.programmers.co.kr/learn/courses/30/lessons/99";
    let cases = space.read("problems/p/cases.toml");
    assert!(
        cases.starts_with(&format!("title = \"<b>섬</b> \\\"*\\\"\"\nurl = \"{url}\"\n")),
        "{cases}"
    );
    assert!(
        cases.ends_with("grid = [\n  [\"1\", \"0\"],\n  [\"0\", \"1\"],\n]\nresult = 2\n"),
        "{cases}"
    );
    assert!(
        space
            .read("problems/p/README.md")
            .starts_with(&format!("# &lt;b>섬&lt;/b> \"\\*\"\n\n<{url}>"))
    );
    space.run(&["run", "p"]).exits(1).says(&["not yet implemented"]);
    space.run(&["new", "섬의 개수"]).exits(0).says(&["judge run \"섬의 개수\""]);
    space.run(&["섬의 개수"]).exits(1).says(&["not yet implemented"]);
}

#[test]
fn doubtful_input_is_refused_with_its_cause() {
    let rows = [
        ("", "", "no examples"),
        ("n result\n1 2", "", "keeping the tabs"),
        ("n\tresult", "", "no examples"),
        ("1\t2\n3\t4", "", "no header row"),
        ("a\tb\tresult\n1\t2\t3\n4\t5", "", "example 2 has 2 cells"),
        ("입출력 예\nn\tresult\n1\t2\n3\n4\t5", "", "is not in the table: `3`"),
        ("a\tresult\n1\t2\n\nb\tresult\n3\t4", "", "several tables"),
        ("v\tresult\n[1,500, 2,500]\t1", "", "thousands separator"),
        ("v\tresult\n[1, 2, ...]\t1", "", "cannot read"),
        ("v\tresult\n[1]\t1\n2\t1", "", "not all of one type"),
        ("v\tresult\n\"a\" \"b\"\t1", "", "more after the value"),
        ("Input: n = 1\nOutput: 1\nInput: n = 2", "", "example 2 lacks"),
        ("n\tresult\n3000000000\t1", "int solution(int n)", "out of range for i32"),
        ("a\tb\n1\t2", "int solution(int a, int b)", "no result column"),
        ("a\tb\tresult\n1\t2\t3", "int solution(int x)", "do not match"),
        ("n\tresult\n1\t1", "solution(n)", "found no function"),
        ("n\tresult\n1\t1", "void solution(int n)", "`void` is not supported"),
    ];
    for (text, signature, cause) in rows {
        let space = Space::empty();
        new(&space, text, signature).exits(2).says(&[cause, "fix: "]);
        assert!(!space.has("problems"));
    }
}

#[test]
fn no_row_is_lost_or_shifted() {
    let rows = "(s: String) -> i32 | s = \"가\"; result = 1 | s = \"나\"; result = 2";
    let pages = [
        "입출력 예\ns\tresult\n가\t1\n\n\n나\t2\n위 예시는 2개입니다.",
        "입출력 예\ns\tresult\n가\t1\n입출력 예 #2\ns\tresult\n나\t2\n입출력 예 설명\ns\tresult\n다\t3",
        "입출력 예 #1\ns\tresult\n가\t1\n입출력 예 #2\ns\tresult\n나\t2",
        "s\tresult\n\t가\t1\n\t나\t2",
        "<p>a &amp; b</p>\n<h5>입출력 예</h5>\n\n| s | result |\n|-|-|\n| <q>가</q> | 1 |\n| &quot;나&quot; | 2 |",
        "<table><tr><th>s</th><th>return</th></tr><tr><td><q>가</q></td><td>1</td></tr><tr><td><q>나</q></td><td>2</td></tr></table>",
        "Input: s = \"가\"\nOutput: 9\nExpected: 1\nInput\ns =\n\"나\"\nOutput\n9\nExpected\n2",
        "Example 1:\nInput: s = \"가\"\nOutput: 1\nExplanation: if\nInput: s = \"x\"\nOutput: 7\nExample 2:\nInput: s = \"나\"\nOutput: 2",
        "<pre>\n<b>Input:</b> s = &quot;가&quot;\n<b>Output:</b> 1\nExplanation:\n|3-1|=2\nOutput: so\n</pre>\nInput: s = \"나\"\nOutput: 2",
    ];
    for page in pages {
        assert_eq!(imported(page, ""), rows, "{page}");
    }
    let wrapped = imported("v\tresult\n[1]\t1\n[2,\n3]\t2\n[4]\t3", "");
    assert_eq!(
        wrapped,
        "(v: Vec<i32>) -> i32 | v = [1]; result = 1 | v = [2, 3]; result = 2 | v = [4]; result = 3"
    );
}

#[test]
fn a_line_that_could_be_a_row_refuses_the_page() {
    let rows = [
        ("s\tresult\n\"a\"\t1\n\"가 나\" 2\n\"c\"\t3", "\"가 나\" 2"),
        ("s\tresult\n가\t나\n다 라", "다 라"),
        ("s\tresult\nabc\t1\n\nxyz    2", "xyz    2"),
        ("n\tresult\n1\t2\n이어서 봅니다.\n3\t4", "3\t4"),
        ("s\tresult\t설명\na\tb\t왜\nc d\t왜", "c d\t왜"),
        ("s\tresult\t설명\nabc\tcba\t뒤집기\n\tEMPTY\t빈 칸", "example 2"),
        ("| n | result |\n|-|-|\n| 1 | 2 |\n3 4", "3 4"),
    ];
    for (table, line) in rows {
        new(&Space::empty(), &format!("입출력 예\n{table}"), "").exits(2).says(&[line, "fix: "]);
    }
}

#[test]
fn the_readme_keeps_the_statement_and_the_limits_as_text() {
    let space = Space::empty();
    let page = "# [7. Twice](https://example.com)\n<h5>문제 설명</h5><p>a*b &lt;script&gt; my_list</p>\n<h5>제한사항</h5>\
        <ul><li>n ≤ 10<sup>9</sup><ul><li>inner</li></ul></li></ul><h5>입출력 예</h5>\nn\tresult\n1\t2\n<h5>입출력 예 설명</h5>secret";
    new(&space, page, "").exits(0);
    let expected = "# 7. Twice\n\n## 문제 설명\n\na\\*b \\<script> my_list\n\n## 제한사항\n\n- n ≤ 10^9\n  - inner\n\n## The idea\n\n## Traps\n";
    assert_eq!(space.read("problems/p/README.md"), expected);
}

#[test]
fn a_name_stays_inside_problems_and_replaces_nothing() {
    let space = Space::empty();
    for name in ["../out", "/tmp/out", "a/b", "a\\b", "..", ".hidden", "", "C:", "nul", "a\nb"] {
        space.run(&["new", name]).exits(2).says(&["cannot be the name"]);
    }
    assert!(!space.has("problems"));
    space
        .write("problems/mine/solution.rs", "mine")
        .run(&["new", "mine"])
        .exits(2)
        .says(&["already exists"]);
    assert_eq!(space.read("problems/mine/solution.rs"), "mine");
}

const STATISTICS: &str = "시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율\n1 초\t256 MB\t900\t400\t300\t44.000%\n";

#[test]
fn a_programs_blocks_are_its_examples_whatever_tables_the_page_has() {
    let pages = [
        format!(
            "{STATISTICS}문제\n두 수를 곱한다.\n입력\n두 수가 주어진다.\n출력\n곱을 출력한다.\n제한\n1 ≤ A ≤ 9\n\
             예제 입력 1 \n2 3\n예제 출력 1 \n6\n예제 입력 2 \n4\n5\n예제 출력 2 \n20\n출처\n대회 1번\n알고리즘 분류\n수학"
        ),
        format!(
            "{STATISTICS}문제\nInput\nTwo numbers.\nOutput\nTheir product.\n예제 입력 1 복사\n2 3\n예제 출력 1 복사\n6\n\
             2에 3을 곱하면 6이다.\n\n예제 입력 2 복사\n4\n5\n예제 출력 2 복사\n20\n노트\n없음"
        ),
        "문제 설명\n식\t결과\n1 x 1\t1\n입출력 예\n입력 #1\n2 3\n출력 #1\n6\n입력 #2\n4\n5\n출력 #2\n20".into(),
    ];
    let alone = imported("입출력 예\n입력\n2 3\n출력\n6\n입력\n4\n5\n출력\n20", "");
    assert!(alone.starts_with("(input: String) -> String | input = \"2 3\"; result = \"6\" | "));
    for page in &pages {
        assert_eq!(imported(page, ""), alone, "{page}");
    }

    new(&Space::empty(), &pages[1], "")
        .says(&["`2에 3을 곱하면 6이다.` was taken for an explanation"]);
    let space = Space::empty();
    new(&space, &pages[0], "").exits(0);
    assert!(space.read("problems/p/README.md").contains("- 1 ≤ A ≤ 9\n\n## The idea"));
    new(&Space::empty(), &format!("{STATISTICS}문제\n곱한다."), "").exits(2).says(&["no examples"]);
}

#[test]
fn a_column_that_only_numbers_the_examples_is_no_parameter() {
    let table =
        |name, [one, two]: [&str; 2]| format!("{name}\tn\tresult\n{one}\t5\t6\n{two}\t7\t8");
    let numberings = [
        ("no", ["예1", "예2"]),
        ("No", ["1", "2"]),
        ("구분", ["#1", "#2"]),
        ("id", ["Ex. 1", "Ex. 2"]),
    ];
    for (name, cells) in numberings {
        let expected = "(n: i32) -> i32 | n = 5; result = 6 | n = 7; result = 8";
        assert_eq!(imported(&table(name, cells), ""), expected);
        assert_eq!(imported(&table(name, cells), "int solution(int n)"), expected);
    }

    let arguments = [
        ("k", ["1", "2"]),
        ("no", ["4", "9"]),
        ("cell", ["a1", "a2"]),
        ("s", ["\"예1\"", "\"예2\""]),
    ];
    for (name, cells) in arguments {
        assert!(imported(&table(name, cells), "").starts_with(&format!("({name}: ")), "{name}");
    }
    let named = imported(&table("no", ["1", "2"]), "int solution(int no, int n)");
    assert!(named.contains("no = 2; n = 7"), "{named}");
}
