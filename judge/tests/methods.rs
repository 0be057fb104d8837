//! A `solution` that is no plain function at the top of its file.

use crate::support::{ECHO, ONE, Run, Space};

const BY_TYPE: &str = "struct Solution;
impl Solution {
    fn twice(n: i32) -> i32 { 2 * n }
    pub fn solution(n: i32) -> i32 { Self::twice(n) - n }
}";
const BY_VALUE: &str = "struct Solution {}
impl Solution { pub fn solution(&mut self, n: i32) -> i32 { n } }";

#[test]
fn a_method_is_graded() {
    let borrowing = "struct Solver;
        impl Solver { fn solution(&self, s: &str, v: &[i32]) -> usize { s.len() + v.len() } }";
    let in_place =
        "struct Solution; impl Solution { fn solution(self, v: &mut Vec<i32>) { v.sort() } }";
    let beside = format!("struct A; impl A {{ fn solution(&self) -> i32 {{ 7 }} }}\n{ECHO}");
    let none: &[&str] = &[];
    Space::new().expect_verdicts(&[
        (BY_TYPE, ONE, "accepted", none),
        (BY_VALUE, ONE, "accepted", none),
        (borrowing, "case = [{ s = 'ab', v = [1], result = 3 }]", "accepted", none),
        (in_place, "case = [{ v = [2, 1], result = [1, 2] }]", "accepted", none),
        (&beside, ONE, "accepted", none),
    ]);
}

#[test]
fn a_method_is_exported_and_debugged() {
    let space = Space::new();
    for source in [BY_TYPE, BY_VALUE] {
        space.add("p", source, ONE);
        space.run(&["export", "p", "--to", "leetcode", "--name", "f"]).exits(0).says(&["Checked"]);
    }
    let program = space.run(&["run", "p", "--debug"]).exits(0).out;
    assert_eq!(Run::of(&mut space.program(program.trim_end())).exits(0).out.trim_end(), "1");
}

#[test]
fn one_that_cannot_be_called_is_told_the_true_reason() {
    let with_fields =
        "struct S { n: i32 }\nimpl S { fn solution(&self, n: i32) -> i32 { self.n + n } }";
    let unsupported = "struct S;\nimpl S { fn solution(n: Option<i32>) -> i32 { n.unwrap() } }";
    let gated: &[&str] = &["solution.rs:2", "#[cfg(test)]"];
    Space::new().expect_verdicts(&[
        (format!("#[cfg(test)]\n{ECHO}"), ONE, "compile_error", gated),
        (format!("#![cfg(test)]\n{ECHO}"), ONE, "compile_error", gated),
        (format!("struct S; #[cfg(test)]\nimpl S {{ {ECHO} }}"), ONE, "compile_error", gated),
        (with_fields.into(), ONE, "compile_error", &["solution.rs:2", "remove `self`"]),
        (unsupported.into(), ONE, "compile_error", &["solution.rs:2", "is not supported"]),
        (
            format!("impl Solution {{ {ECHO} }}"),
            ONE,
            "compile_error",
            &["cannot find type `Solution`"],
        ),
    ]);
}
