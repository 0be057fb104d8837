//! `judge export`.

use pretty_assertions::assert_eq;

use crate::course;
use crate::support::{ECHO, JUDGE, ONE, Run, Space, body};

const TO_LEETCODE: [&str; 6] = ["export", "p", "--to", "leetcode", "--name", "answer"];
const TO_PROGRAMMERS: [&str; 4] = ["export", "p", "--to", "programmers"];

/// What `call` gives when the export stands between the site's own parts.
fn on_leetcode(source: &str, call: &str) -> (String, String) {
    let space = Space::new();
    let export = space.add("p", source, ONE).run(&TO_LEETCODE).exits(0).out;
    let whole = format!(
        "struct Solution;\n{export}\nfn main() {{ print!(\"{{:?}}\", Solution::answer{call}); }}"
    );
    (export, space.run_rust(&whole).exits(0).out)
}

#[test]
fn leetcode_gets_the_code_and_comments_without_main_and_tests() {
    let source = "//! The idea.\n#![allow(dead_code)]\n\nuse std::{cmp, iter};\n\n/// Recursive.\n\
        fn solution(n: i32) -> i32 {\n    // }\n    if n == 0 { 0 } else { STEP + solution(n - 1) }\n}\n\n\
        /// Mine.\nfn main() {}\n\nconst STEP: i32 = { 2 }; // two\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn main() {}\n}\n";
    let expected = "// The idea.\n\n// LeetCode's entry point.\nimpl Solution {\n    pub fn answer(n: i32) -> i32 {\n        \
        solution(n)\n    }\n}\n\nuse std::{cmp, iter};\n\n/// Recursive.\nfn solution(n: i32) -> i32 {\n    // }\n    \
        if n == 0 { 0 } else { STEP + solution(n - 1) }\n}\n\nconst STEP: i32 = { 2 }; // two\n";
    assert_eq!(on_leetcode(source, "(3)"), (expected.into(), "6".into()));
}

#[test]
fn leetcode_passes_owned_values_to_borrowed_parameters() {
    let source = "fn solution<'a>(s: &'a str, words: &[&'a str], grid: &mut [Vec<u8>], pair: (&'a str, u8)) -> Vec<&'a str> {
        grid[0][0] = pair.1; vec![s, words[0], pair.0] }";
    let call = "(\"a\".into(), vec![\"b\".to_string()], vec![vec![0]], (\"c\".to_string(), 1))";
    assert_eq!(on_leetcode(source, call).1, r#"["a", "b", "c"]"#);
}

#[test]
fn leetcode_copes_with_files_that_need_their_attributes_or_have_a_solution_struct() {
    let allows = "#![allow(overflowing_literals)]\nfn solution(n: u8) -> u8 { n + 257 }";
    assert_eq!(on_leetcode(allows, "(1)").1, "2");
    let own = "pub struct Solution;\nimpl Solution { pub fn answer(n: i32) -> i32 { -n } }\nfn solution(n: i32) -> i32 { Solution::answer(n) }";
    assert_eq!(on_leetcode(own, "(1)").1, "-1");
}

#[test]
fn a_failed_check_writes_nothing_and_a_solution_is_never_replaced() {
    let space = Space::new();
    let to = |path| space.run(&[&TO_LEETCODE[..], &["-o", path]].concat());
    space.add("p", body("let gen = n; gen"), ONE);
    to("out.rs").exits(1).says(&["edition 2024", "nothing was written"]);
    assert!(!space.has("out.rs"));
    space.add("p", ECHO, ONE).write("problems/p/mistakes/a.rs", ECHO);
    for path in
        ["problems/p/solution.rs", "problems/../problems/p/mistakes/a.rs", "problems/p/cases.toml"]
    {
        let before = space.read(path);
        to(path).exits(2).says(&["never overwritten"]);
        assert_eq!(space.read(path), before);
    }
    for _ in 0..2 {
        assert_eq!(to("out.rs").exits(0).out, "");
    }
    space.run(&TO_LEETCODE[..4]).exits(2).says(&["--name"]);
    space.run(&[&TO_LEETCODE[..5], &["a() {} fn b"]].concat()).exits(2).says(&["not the name"]);
}

#[test]
#[cfg(unix)]
fn a_missing_wasm_target_gets_the_command() {
    let space = Space::new();
    let script =
        "#!/bin/sh\ncase $1 in --print*) echo /nowhere; exit;; esac\nexec \"$REAL\" \"$@\"";
    space.add("p", ECHO, ONE).write("script", script);
    Run::of(space.program("install").args(["script", "rustc.sh"])).exits(0);
    let real = std::env::var("RUSTC").unwrap_or("rustc".into());
    let run = Run::of(space.command(&TO_PROGRAMMERS).env("RUSTC", "./rustc.sh").env("REAL", real));
    run.exits(2).says(&["rustup target add wasm32-unknown-unknown"]);
}

/// What `script` prints when it follows the export.
fn on_node(source: &str, cases: &str, script: &str) -> String {
    let space = Space::new();
    let export = space
        .add("p", source, cases)
        .run(&TO_PROGRAMMERS)
        .exits(0)
        .says(&["Checked on Node", "practice"])
        .out;
    Run::of(space.write("run.js", export + script).program("node").arg("run.js")).exits(0).out
}

#[test]
#[ignore = "needs Node and the wasm target"]
fn every_type_crosses_to_javascript_and_back() {
    let source = "// */ ${1} ` \u{2028} throw 1 \u{2029} throw 2 \r throw 3\n\
        fn solution(new: Vec<i64>, s: &str, grid: Vec<Vec<f64>>, b: bool, c: Vec<char>) \
        -> (Vec<i64>, String, Vec<Vec<f64>>, bool, Vec<char>) { (new, s.into(), grid, !b, c) }";
    let cases = "case = [{new = [-9223372036854775808], s = \"\\u2028\\u007f\", grid = [[inf, 1e21]], b = true, c = 'a', \
        result = [[-9223372036854775808], \"\\u2028\\u007f\", [[inf, 1e21]], false, 'a']}]";
    let script = "const numbers = [0, -1, 2 ** 27, 2 ** 30, -(2 ** 31), 2 ** 53 - 1, 2n ** 53n, -(2n ** 63n)];
        require('assert').deepStrictEqual(solution(numbers, '\\ufeff섬😀\\0', [[], [0.1]], false, '😀b'),
            [numbers, '\\ufeff섬😀\\0', [[], [0.1]], true, ['😀', 'b']]); console.log('same');";
    assert_eq!(on_node(source, cases, script), "same\n");
}

#[test]
#[ignore = "needs Node and the wasm target"]
fn calls_repeat_recurse_and_throw() {
    let source = "fn down(n: i32) -> i32 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }
        static mut CALLS: i32 = 0;
        fn solution(n: i32) -> i32 { assert!(n >= 0, \"음수 {n}\"); unsafe { CALLS += 1; down(n) * CALLS } }";
    let script = "for (let i = 0; i < 700; i++) if (solution(i) !== i) throw i;
        try { solution(-1) } catch (error) { console.log(error.message) }
        console.log(solution(1000000), solution(2));";
    let printed = on_node(source, ONE, script);
    assert!(
        printed.contains("solution.rs:3") && printed.ends_with("음수 -1\n1000000 2\n"),
        "{printed}"
    );
}

#[test]
#[ignore = "needs Node and the wasm target"]
fn a_used_heap_is_as_good_as_new() {
    let source = "fn solution(n: i32) -> i32 {
        let mut rows: Vec<Vec<i32>> = (0..n).map(|length| vec![0; length as usize]).collect();
        let sum = rows.iter().flatten().sum::<i32>() + n;
        rows.iter_mut().flatten().for_each(|cell| *cell = -1);
        std::mem::forget(std::hint::black_box(rows));
        sum }";
    let script = "console.log([3000, 1, 17000, 2000, 0, 3000].map((n) => solution(n)).join());";
    assert_eq!(on_node(source, ONE, script), "3000,1,17000,2000,0,3000\n");
}

#[test]
#[ignore = "needs Node and the wasm target"]
fn the_check_catches_a_32_bit_usize_and_says_when_it_cannot_run() {
    let space = Space::new();
    space.add(
        "p",
        "fn solution(n: usize) -> u64 { (n * n) as u64 }",
        "case = [{n = 100_000, result = 10_000_000_000}]",
    );
    space.run(&["p"]).exits(0);
    assert_eq!(
        space.run(&TO_PROGRAMMERS).exits(1).says(&["cases.toml:1", "overflow", "32 bits"]).out,
        ""
    );

    // Both builds are cached by now, so the compiler needs no linker from PATH.
    let rustc = format!("{}/bin/rustc", space.rustc(&["--print=sysroot"]).out.trim());
    let run = Run::of(space.command(&TO_PROGRAMMERS).env("RUSTC", rustc).env("PATH", ""));
    run.exits(0).says(&["function solution(", "unchecked"]);
}

#[test]
#[ignore = "needs Node and the wasm target"]
fn a_sample_of_the_course_exports_both_ways() {
    let space = Space::new();
    // Between them: grids, tables of strings, 64-bit numbers, hash maps, heaps and deep recursion.
    let sample =
        ["count-islands", "life-game", "itinerary", "immigration", "best-album", "spicier"];
    for problem in sample {
        space.copy(problem);
        for name in
            course::solutions(problem).iter().filter(|it| *it != "brute" && !it.contains('/'))
        {
            let export = |to: &[&str]| {
                space.run(&[&["export", problem, "--solution", name, "--to"], to].concat())
            };
            export(&["leetcode", "--name", "answer"]).exits(0);
            let size = export(&["programmers"]).exits(0).says(&["Checked on Node"]).out.len();
            assert!(size < 64_000, "{problem}/{name} is {size} bytes");
        }
    }
}

#[test]
fn leetcode_gets_the_starters_own_name_and_types() {
    let space = Space::new();
    let starter = "pub fn squeeze(xs: &mut Vec<i32>) -> i32 {";
    let new = ["new", "p", "--from", "-", "--signature", starter];
    space.paste(&new, "Input: xs = [7,7,8]\nOutput: 2\n").exits(0);
    let source = "fn solution(xs: &mut Vec<i32>) -> usize { xs.dedup(); xs.len() }";
    space.write("problems/p/solution.rs", source);

    let export = space.run(&TO_LEETCODE[..4]).exits(0).says(&["Checked"]).out;
    let site = "struct Solution; fn main() { let mut v = vec![7, 7, 8];
        let length: i32 = Solution::squeeze(&mut v); print!(\"{length} {v:?}\") }";
    assert_eq!(space.run_rust(&(export + site)).exits(0).out, "2 [7, 8]");

    space.write("problems/p/solution.rs", source.replace("xs: &mut", "mut xs:"));
    space.run(&TO_LEETCODE[..4]).exits(1).says(&["&mut", "nothing was written"]);
}

#[test]
fn leetcode_calls_solution_and_no_helper_of_the_same_name() {
    let source = "struct Solution;\nimpl Solution { fn answer(n: i32) -> i32 { n + 1 } }
        fn solution(n: i32) -> i32 { Solution::answer(n) - 1 }";
    assert_eq!(on_leetcode(source, "(5)").1, "5");
}

#[test]
fn only_an_export_that_passes_its_cases_is_called_checked() {
    let space = Space::new();
    let rows = [(body("n + 1"), "Not ready"), (ECHO.replace("i32", "usize"), "no `usize`")];
    for (source, remark) in rows {
        let run = space.add("p", source, ONE).run(&TO_LEETCODE).exits(0).says(&[remark]);
        assert!(!run.err.contains("Checked"), "{}", run.err);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn a_node_that_cannot_start_is_not_the_solutions_fault() {
    let space = Space::new();
    let mut export = space.add("p", ECHO, ONE).command(&TO_PROGRAMMERS);
    Run::of(export.env("NODE", JUDGE)).exits(2).says(&["NODE"]);
}
