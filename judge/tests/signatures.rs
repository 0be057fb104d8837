//! Which solution files bind, and what the others are told.

use crate::support::{ECHO, ONE, Space, body};

#[test]
fn every_type_crosses_in_both_directions() {
    let rows = [
        ("(i8, u8, i16, u16, u32, isize, usize)", "[-128, 255, -32768, 65535, 4294967295, -1, 0]"),
        (
            "(i64, i128, u128)",
            "[-9223372036854775808, -170141183460469231731687303715884105728, 1]",
        ),
        ("(f32, f64, bool, char)", "[1, -2.5e-3, true, '섬']"),
        ("Vec<Vec<Vec<String>>>", r#"[[], [[]], [["", "가 \"\n😀"]]]"#),
        ("[[i32; 2]; 2]", "[[1, 2], [3, 4]]"),
        ("Vec<(String, Vec<i64>)>", "[['a', [1]]]"),
        ("Vec<Vec<char>>", "['01', ['1', '0'], '']"),
        ("&[Vec<bool>]", "[[true, false]]"),
        ("&Vec<f64>", "[1, 2.5]"),
        ("&mut [i32]", "[1]"),
        ("&str", "'text'"),
        ("Vec<&'static str>", "['a', 'b']"),
    ];
    Space::new().expect_verdicts(&rows.map(|(ty, value)| {
        let cases = format!("[[case]]\nx = {value}\nresult = {value}");
        (format!("fn solution(x: {ty}) -> {ty} {{ x }}"), cases, "accepted", &[][..])
    }));
}

#[test]
fn a_solution_may_be_a_whole_program() {
    let eight = "fn solution(a: u8, b: u8, c: u8, d: u8, e: u8, f: u8, g: u8, h: u8) -> [u8; 8] { [a, b, c, d, e, f, g, h] }";
    let eight_case =
        "case = [{h=8, g=7, f=6, e=5, d=4, c=3, b=2, a=1, result = [1,2,3,4,5,6,7,8]}]";
    let program = "//! Docs.\n#![deny(warnings)]\n#![forbid(unsafe_code)]\nfn helper() {}\n\
        fn solution(n: i32) -> i32 { n }\nfn main() -> Result<(), ()> { helper(); Ok(()) }\n\
        #[cfg(test)] mod tests { #[test] fn solution() {} } // no line end";
    let decoys = "/* /* */ fn solution(a: u8) */ const _: &str = r#\"\" fn solution(b: u8)\"#;\n\
        const _: char = '\"'; mod old { pub fn solution(c: u8) -> u8 { c } }\ntype Int = i32;\n\
        fn solution<'a>(#[allow(unused_mut)] mut /* , */ n: Int,) -> Int where Int: 'a { n }";
    Space::new().expect_verdicts(&[
        (eight, eight_case, "accepted", &[]),
        (program, ONE, "accepted", &[]),
        (&format!("{ECHO}#[cfg(feature = \"local\")] pub fn main() {{}}"), ONE, "accepted", &[]),
        (decoys, ONE, "accepted", &[]),
        (&format!("\u{feff}{}", body("n").replace('\n', "\r\n")), ONE, "accepted", &[]),
    ]);
}

#[test]
fn compile_errors_show_the_users_file_and_nothing_of_ours() {
    let supported: &[&str] = &["solution.rs:1", "supported types"];
    Space::new().expect_verdicts(&[
        (body("let x = ; n").into_bytes(), ONE, "compile_error", &["problems/p0/solution.rs:2:13"]),
        (
            "fn solution(n: i32) -> i32 {\n if n > 0 {\n n }".into(),
            ONE,
            "compile_error",
            &["unclosed"],
        ),
        (body("n + 1 / 0").into(), ONE, "compile_error", &["solution.rs:2"]),
        (
            format!("{ECHO}fn main() {{ oops }}").into(),
            ONE,
            "compile_error",
            &["fn main() { oops }"],
        ),
        (format!("use judge::Random;\n{ECHO}").into(), ONE, "compile_error", &["unresolved"]),
        (format!("{ECHO}/// Dangling.").into(), ONE, "compile_error", &["solution.rs:2"]),
        (format!("{ECHO}#[inline]").into(), ONE, "compile_error", &["solution.rs:2"]),
        (Vec::new(), ONE, "compile_error", &["no `fn solution`"]),
        (format!("{ECHO}/**/ //// plain").into(), ONE, "accepted", &[]),
        ("fn solve(n: i32) -> i32 { n }".into(), ONE, "compile_error", &["no `fn solution`"]),
        ("fn solution(n: i32) -> Option<i32> { Some(n) }".into(), ONE, "compile_error", supported),
        ("fn solution(n: i32) { }".into(), ONE, "compile_error", supported),
        ("fn solution() -> i32 { 1 }".into(), ONE, "compile_error", supported),
        ("fn solution<T>(n: T) -> T { n }".into(), ONE, "compile_error", supported),
        ("fn solution((a, _): (i32, i32)) -> i32 { a }".into(), ONE, "compile_error", supported),
        (b"\n// \xb0\xa1".to_vec(), ONE, "invalid", &["solution.rs:2", "not UTF-8"]),
    ]);
}

#[test]
fn valid_rust_grades_and_exports_whatever_it_starts_with_or_calls_main() {
    let space = Space::new();
    let sources = [
        body("let main = |x: i32| x; main(n)"),
        format!("#!/usr/bin/env rust-script\n{ECHO}fn main() {{}}"),
        format!("#![no_main]\n{ECHO}"),
        "fn main() {}\nfn solution(n: i32) -> i32 { main(); n }".into(),
        "struct S { main: i32 }\nfn solution(n: i32) -> i32 { let main = n; S { main }.main }"
            .into(),
        "mod main { pub const ONE: i32 = 1; }\nfn solution(n: i32) -> i32 { n * main::ONE }".into(),
    ];
    for source in sources {
        space.add("p", &source, ONE).run(&["p"]).exits(0);
        space.run(&["export", "p", "--to", "leetcode", "--name", "f"]).exits(0).says(&["Checked"]);
    }
}

#[test]
fn another_file_leaves_no_stale_pass_and_is_never_exported() {
    let space = Space::new();
    let helper = space.root.join("helper.rs");
    let sources = [
        format!("#[path = {helper:?}] mod helper;\n{}", body("helper::f(n)")),
        format!("include!({helper:?});\n{}", body("f(n)")),
    ];
    for source in sources {
        space.add("p", source, ONE).write("helper.rs", "pub fn f(n: i32) -> i32 { n }");
        space.run(&["p"]).exits(0);
        space.run(&["export", "p", "--to", "leetcode", "--name", "f"]).exits(1).says(&["one file"]);
        space.write("helper.rs", "pub fn f(n: i32) -> i32 { -n }").run(&["p"]).exits(1);
    }
    space.add("p", format!("mod util;\n{ECHO}"), ONE).run(&["p"]).exits(1).says(&["one file"]);
}
